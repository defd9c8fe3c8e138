package podium.read;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Searches a byte array eight bytes at a time. */
public final class Words {
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;
  private static final MethodHandle LOAD = loader();

  private Words() {}

  /** The first CR or LF, or {@code end}. */
  public static int lineEnd(byte[] bytes, int from, int end) {
    int i = nearLineEnd(bytes, from, end);
    while (i < end && bytes[i] != '\n' && bytes[i] != '\r') {
      i = nearLineEnd(bytes, i + 1, end);
    }
    return i;
  }

  /** One test finds the codes from 10 to 15. Too near the array's end, it stays where it is. */
  private static int nearLineEnd(byte[] bytes, int from, int end) {
    int i = from;
    for (int last = wordsEnd(bytes, end); i < last; i += Long.BYTES) {
      long hits = below(at(bytes, i) ^ (ONES * 0x0F), 6);
      if (hits != 0) {
        return Math.min(i + first(hits), end);
      }
    }
    return Math.min(i, end);
  }

  /** The first quote, backslash or control code, or {@code end}. */
  public static int plainStringEnd(byte[] bytes, int from, int end) {
    int i = from;
    for (int last = wordsEnd(bytes, end); i < last; i += Long.BYTES) {
      long word = at(bytes, i);
      // Flipping one bit puts the quote next above the control codes.
      long hits = below(word ^ (ONES * 2), ' ' + 1) | below(word ^ (ONES * '\\'), 1);
      if (hits != 0) {
        return Math.min(i + first(hits), end);
      }
    }
    while (i < end && bytes[i] != '"' && bytes[i] != '\\' && (bytes[i] & 0xFF) >= ' ') {
      i++;
    }
    return Math.min(i, end);
  }

  /** The first byte that is not ASCII, or {@code end}. */
  public static int asciiEnd(byte[] bytes, int from, int end) {
    int i = from;
    for (int last = wordsEnd(bytes, end); i < last; i += Long.BYTES) {
      long hits = at(bytes, i) & HIGH_BITS;
      if (hits != 0) {
        return Math.min(i + first(hits), end);
      }
    }
    while (i < end && bytes[i] >= 0) {
      i++;
    }
    return Math.min(i, end);
  }

  /** Reading past the end, inside the array, is harmless and spares short texts a byte loop. */
  private static int wordsEnd(byte[] bytes, int end) {
    return Math.min(end, bytes.length - Long.BYTES + 1);
  }

  /** Eight bytes, the first of them lowest. */
  public static long at(byte[] bytes, int index) {
    try {
      return (long) LOAD.invokeExact(bytes, index);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** From Java 9 on this compiles to one load, where a ByteBuffer has several checks besides. */
  private static MethodHandle loader() {
    try {
      if (System.getProperty("java.specification.version").equals("1.8")) {
        return MethodHandles.lookup()
            .findStatic(
                Words.class, "load", MethodType.methodType(long.class, byte[].class, int.class));
      }
      Object view =
          MethodHandles.class
              .getMethod("byteArrayViewVarHandle", Class.class, ByteOrder.class)
              .invoke(null, long[].class, ByteOrder.LITTLE_ENDIAN);
      Class<?> modes = Class.forName("java.lang.invoke.VarHandle$AccessMode");
      return (MethodHandle)
          modes
              .getEnclosingClass()
              .getMethod("toMethodHandle", modes)
              .invoke(view, modes.getField("GET").get(null));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Java has no VarHandle", e);
    }
  }

  static long load(byte[] bytes, int index) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getLong(index);
  }

  /** Marks bytes below a bound. Borrows can mark later bytes too, so only the first mark counts. */
  private static long below(long word, int bound) {
    return (word - ONES * bound) & ~word & HIGH_BITS;
  }

  private static int first(long hits) {
    return Long.numberOfTrailingZeros(hits) >>> 3;
  }
}
