package podium.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A block of text in which the bytes that need a second look are marked, so that the others cost no
 * branch. The JIT gives a marking loop SIMD instructions, but only if it is short and has a single
 * index into arrays of words. Even regrouping an expression can lose them, and a third of the
 * speed: after a change, time {@code bench/run reviews}.
 */
public abstract class Marks {
  protected static final long ONES = 0x0101010101010101L;
  protected static final long LOW_BITS = ONES * 0x7F;
  protected static final long HIGH_BITS = ~LOW_BITS;

  private final long[] words;
  private final long[] earlier;
  private final long[] marks;
  private int start;
  private int count;

  protected Marks(int maxBytes) {
    words = new long[maxBytes / Long.BYTES];
    earlier = words.clone();
    marks = words.clone();
  }

  /**
   * Sets some bit of each byte that is to be marked.
   *
   * @param words the text, the first byte of a word lowest
   * @param earlier the word before each; zero before the first
   */
  protected abstract void mark(long[] words, long[] earlier, long[] marks, int count);

  /** Must come when the block's bytes change. */
  public final void forget() {
    start = 0;
    count = 0;
  }

  /** Makes a block of as many whole words of a range as it holds. */
  protected final void load(byte[] bytes, int from, int end) {
    start = from;
    count = Math.min((end - from) / Long.BYTES, words.length);
    ByteBuffer.wrap(bytes, from, end - from)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asLongBuffer()
        .get(words, 0, count);
    System.arraycopy(words, 0, earlier, 1, Math.max(count - 1, 0));
    mark(words, earlier, marks, count);
  }

  protected final int blockEnd() {
    return start + count * Long.BYTES;
  }

  /** The first marked byte from an index that is not before the block, or the block's end. */
  protected final int firstMarked(int from) {
    int i = (from - start) >>> 3;
    long hits = i < count ? marks[i] & (-1L << ((from - start) * Byte.SIZE)) : 0;
    while (hits == 0) {
      if (++i >= count) {
        return blockEnd();
      }
      hits = marks[i];
    }
    return start + i * Long.BYTES + (Long.numberOfTrailingZeros(hits) >>> 3);
  }

  /** Whether a byte's mark has its high bit. */
  protected final boolean isMarkedHigh(int index) {
    return (byte) (marks[(index - start) >>> 3] >>> ((index - start) * Byte.SIZE)) < 0;
  }

  /** Sets the high bit of each seven-bit byte that is at least the low seven bits of a code. */
  protected static long reaches(long low, int code) {
    return low + ONES * (0x80 - (code & 0x7F));
  }

  /** Sets the high bit of each seven-bit byte that is not that code. */
  protected static long differs(long low, int code) {
    return (low ^ (ONES * code)) + LOW_BITS;
  }
}
