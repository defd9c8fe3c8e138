package podium.read;

/**
 * Finds the end of a line and, in the same pass, sees that it is UTF-8. It vouches only for the
 * characters whose first byte puts no bound on the second, and leaves any other to {@link Utf8}.
 */
final class Utf8Lines extends Marks {
  static final int UNKNOWN = -1;

  Utf8Lines() {
    super(8 << 10);
  }

  /** The CR or LF that ends a line of UTF-8, or {@link #UNKNOWN}. Lines must come in order. */
  int endOfLine(byte[] bytes, int lineStart, int end) {
    int stop = firstMarked(lineStart);
    if (stop == blockEnd()) {
      // A block starts with a line, so that no character lies across its start.
      load(bytes, lineStart, end);
      stop = firstMarked(lineStart);
    }
    // A first byte of 10xxxxxx may have been taken for the end of a character in the line before.
    boolean known = stop < blockEnd() && !isMarkedHigh(stop) && (bytes[lineStart] & 0xC0) != 0x80;
    return known && (bytes[stop] == '\n' || bytes[stop] == '\r') ? stop : UNKNOWN;
  }

  @Override
  protected void mark(long[] words, long[] earlier, long[] marks, int count) {
    markRare(words, marks, count);
    markMisplaced(words, earlier, marks, count);
    markLineEnds(words, marks, count);
  }

  /** The first bytes C0, C1, E0, ED and from F0, which have passed an odd number of the bounds. */
  private static void markRare(long[] words, long[] marks, int count) {
    for (int i = 0; i < count; i++) {
      long word = words[i];
      long low = word & LOW_BITS;
      marks[i] =
          word
              & (reaches(low, 0xC0)
                  ^ reaches(low, 0xC2)
                  ^ reaches(low, 0xE0)
                  ^ reaches(low, 0xE1)
                  ^ reaches(low, 0xED)
                  ^ reaches(low, 0xEE)
                  ^ reaches(low, 0xF0));
    }
  }

  /** A byte is 10xxxxxx just if 11xxxxxx is the one before it, or 111xxxxx the one before that. */
  private static void markMisplaced(long[] words, long[] earlier, long[] marks, int count) {
    for (int i = 0; i < count; i++) {
      long word = words[i];
      long oneBack = word << 8 | earlier[i] >>> 56;
      long twoBack = word << 16 | earlier[i] >>> 48;
      long due = (oneBack & (oneBack << 1)) | (twoBack & (twoBack << 1) & (twoBack << 2));
      marks[i] = (marks[i] | (due ^ (word & ~(word << 1)))) & HIGH_BITS;
    }
  }

  /** The codes from 10 to 15 get the lowest bit, where the other marks are the highest. */
  private static void markLineEnds(long[] words, long[] marks, int count) {
    for (int i = 0; i < count; i++) {
      long word = words[i];
      long hits = ((word ^ (ONES * 0x0F)) - ONES * 6) & ~word & HIGH_BITS;
      marks[i] |= hits >>> 7;
    }
  }
}
