package podium.rank;

import java.util.Arrays;

/**
 * The best rows of one group, as {@link Records} in one flat array.
 *
 * <pre>
 * | settled: best first, all within the limit | offered since, in any order | free |
 *                                    ^ bar                                  ^ end
 * </pre>
 *
 * <p>Once the limit is reached, the last settled row is the bar, and a row that does not pass it is
 * never copied. Rows that pass are appended. Settling sorts them in and drops the losers: at once
 * in a small group, else when it has grown by half, so that a row costs O(log N) in any input
 * order.
 */
public final class BestRows {
  private static final int NO_BAR = -1;
  private static final long[] EMPTY = {};
  private static final int MAX_WORDS = Integer.MAX_VALUE - 8;

  /** This object and the header of its array. */
  private static final int OVERHEAD_BYTES = 56;

  private final Ranking ranking;
  private long[] words = EMPTY;
  private int end;
  private int count;
  private int bar = NO_BAR;
  private int settleAt;

  public BestRows(Ranking ranking) {
    this.ranking = ranking;
    this.settleAt = ranking.limit;
  }

  /** Keeps the row, and returns true, unless it is known to be outside the limit. */
  public <E extends Exception> boolean offer(Key key, Payload<E> payload) throws E {
    Words keyWords = key.words;
    int standing = compareToBar(keyWords.array, 0, keyWords.length);
    if (loses(standing)) {
      return false;
    }
    Words value = ranking.payload;
    value.clear();
    payload.writeTo(value);
    int record = allocate(1 + keyWords.length + value.length, standing);
    words[record] = Records.header(keyWords.length, value.length);
    System.arraycopy(keyWords.array, 0, words, record + 1, keyWords.length);
    System.arraycopy(value.array, 0, words, record + 1 + keyWords.length, value.length);
    settleIfDue();
    return true;
  }

  /** Offers every row of another group's {@link #toBytes()}. */
  public void merge(byte[] bytes, int start, int length) {
    long[] other = ZeroPacking.unpack(bytes, start, length);
    for (int at = 0; at < other.length; at += Records.length(other, at)) {
      int standing = compareToBar(other, at + 1, Records.keyLength(other, at));
      if (!loses(standing)) {
        int recordLength = Records.length(other, at);
        int record = allocate(recordLength, standing);
        System.arraycopy(other, at, words, record, recordLength);
        settleIfDue();
      }
    }
  }

  /** The rows within the limit, for {@link #merge} in this process or another. */
  public byte[] toBytes() {
    trim();
    return ZeroPacking.pack(words, end);
  }

  /** The rows within the limit, best first. Valid until the next change. */
  public RankedRows ranked() {
    settle();
    return new RankedRows(words, end, ranking.ties);
  }

  public boolean isEmpty() {
    return count == 0;
  }

  /** The heap that this group takes now. */
  public long sizeInBytes() {
    return OVERHEAD_BYTES + (long) words.length * Long.BYTES;
  }

  /**
   * The heap that this group will take when full, if further rows are like those that it has. A
   * group that keeps {@link Ranking#ALL} rows is never full, and is expected to be like its peers.
   */
  public long fullSizeInBytes() {
    long rows =
        ranking.limit == Ranking.ALL
            ? 2 * ranking.rowsPerGroup()
            : Math.max(settleAt, nextSettling(ranking.limit));
    long fullWords = count == 0 ? 0 : Math.min((end + count - 1L) / count * rows, MAX_WORDS);
    return OVERHEAD_BYTES + Math.max(words.length, fullWords) * Long.BYTES;
  }

  /** Hands over the rows within the limit, in no order. */
  <E extends Exception> void forEach(WordReader reader, RowConsumer<E> consumer) throws E {
    trim();
    for (int record = 0; record < end; record += Records.length(words, record)) {
      reader.moveTo(words, Records.payloadStart(words, record));
      consumer.accept(reader);
    }
  }

  /** A word of the bar's key: zero past its end, and the greatest word while there is no bar. */
  public long barWord(int index) {
    if (bar == NO_BAR) {
      return Long.MAX_VALUE;
    }
    return index < Records.keyLength(words, bar) ? words[bar + 1 + index] : 0;
  }

  /**
   * Whether the first two words of a bar turn away every key that starts with {@code lead}: its
   * first two columns or more, or else the whole key. A caller that keeps a copy of those words
   * need neither touch the group nor make the rest of the key.
   */
  public static boolean behind(Key lead, long barFirst, long barSecond) {
    long first = lead.word(0);
    return first > barFirst || (first == barFirst && lead.word(1) > barSecond);
  }

  /** Reads the parts of the array that an offer will, so that several groups can load at once. */
  long touch() {
    return end == 0 ? 0 : words[0] + words[end >>> 1] + words[end - 1];
  }

  private int compareToBar(long[] key, int start, int length) {
    return bar == NO_BAR
        ? -1
        : Key.compare(key, start, length, words, bar + 1, Records.keyLength(words, bar));
  }

  private boolean loses(int standing) {
    return standing > 0 || (standing == 0 && ranking.ties == Ties.ROW_NUMBER);
  }

  /** Makes room for one more record, and returns where it starts. */
  private int allocate(int length, int standing) {
    if (ranking.limit == 1 && standing < 0) {
      // A new best row displaces all others, and is the bar.
      end = 0;
      count = 0;
      bar = 0;
    }
    if (words.length - end < length) {
      grow((long) end + length);
    }
    ranking.countRow(count == 0);
    count++;
    end += length;
    return end - length;
  }

  private void grow(long needed) {
    if (needed > MAX_WORDS) {
      throw new IllegalStateException("the rows of one group take more than 16 GiB");
    }
    long doubled = count == 0 ? needed : 2 * needed;
    long untilSettled = count < settleAt ? needed * (settleAt + 1L) / (count + 1) : doubled;
    long wanted = Math.max(needed + end / 4, Math.min(doubled, untilSettled));
    words = Arrays.copyOf(words, (int) Math.min(wanted, MAX_WORDS));
  }

  private void settleIfDue() {
    // With a limit of one, all rows equal the bar, so there is nothing to sort or drop.
    if (count >= settleAt && ranking.limit > 1) {
      settle();
    }
  }

  private void trim() {
    if (count > ranking.limit && ranking.limit > 1) {
      settle();
    }
  }

  private void settle() {
    int[] order = ranking.sorter.sort(words, count);
    long[] target = end <= RecordSorter.REUSED ? ranking.sorter.scratch : new long[words.length];
    boolean countsTies = ranking.ties != Ties.ROW_NUMBER;
    int kept = 0;
    int rank = 0;
    int last = NO_BAR;
    int length = 0;
    for (; kept < count; kept++) {
      int record = order[kept];
      boolean tied = countsTies && kept > 0 && Records.compare(words, order[kept - 1], record) == 0;
      int next = ranking.ties.rank(kept + 1, rank, tied);
      if (next > ranking.limit) {
        break;
      }
      rank = next;
      last = length;
      int recordLength = Records.length(words, record);
      System.arraycopy(words, record, target, length, recordLength);
      length += recordLength;
    }
    if (target == ranking.sorter.scratch) {
      System.arraycopy(target, 0, words, 0, length);
    } else {
      words = length < target.length / 4 ? Arrays.copyOf(target, 2 * length) : target;
    }
    end = length;
    count = kept;
    bar = ranking.ties.rank(kept + 1, rank, false) > ranking.limit ? last : NO_BAR;
    settleAt = Math.max(ranking.limit, nextSettling(kept));
  }

  private static int nextSettling(int kept) {
    return (int) Math.min(kept + 1L + (kept < 8 ? 0 : kept / 2), Integer.MAX_VALUE);
  }
}
