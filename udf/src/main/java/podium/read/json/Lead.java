package podium.read.json;

import java.util.Arrays;
import podium.read.Words;

/**
 * The bytes from the end of one value, or from an opening brace, to the start of the next value:
 * such as <code>, "rate": </code>. Jackson has accepted them once, so in the same place the same
 * bytes need no parsing.
 */
final class Lead {
  static final int MAX_BYTES = 32;

  final int length;
  private final long first;
  private final long second;
  private final long third;
  private final long last;
  private final long firstMask;

  Lead(byte[] bytes, int start, int end) {
    length = end - start;
    byte[] padded = Arrays.copyOfRange(bytes, start, start + MAX_BYTES);
    firstMask = length < Long.BYTES ? (1L << (Byte.SIZE * length)) - 1 : -1;
    first = Words.at(padded, 0) & firstMask;
    second = Words.at(padded, 8);
    third = Words.at(padded, 16);
    last = Words.at(padded, Math.max(length - Long.BYTES, 0));
  }

  /** The array must hold the lead, and a word at least. The last word overlaps the others. */
  boolean isAt(byte[] bytes, int index) {
    return (Words.at(bytes, index) & firstMask) == first
        && (length <= 8 || Words.at(bytes, index + length - Long.BYTES) == last)
        && (length <= 16 || Words.at(bytes, index + 8) == second)
        && (length <= 24 || Words.at(bytes, index + 16) == third);
  }
}
