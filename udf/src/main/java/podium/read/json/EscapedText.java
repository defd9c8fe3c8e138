package podium.read.json;

import podium.read.Marks;

/** Passes over the two commonest escapes of prose, which no processor can predict: \" and \n. */
final class EscapedText extends Marks {
  /** A shorter rest of a record does not repay marking. */
  private static final int MIN_BYTES = 128;

  EscapedText() {
    super(2 << 10);
  }

  /**
   * From the backslash that starts an escape, passes some or none of the text. It never passes the
   * closing quote, a control code or another escape, and never stops inside an escape.
   */
  int pass(byte[] bytes, int backslash, int end) {
    if (backslash + 1 >= blockEnd()) {
      if (end - backslash < MIN_BYTES) {
        return backslash;
      }
      load(bytes, backslash, end);
    }
    int stop = firstMarked(backslash + 1);
    return bytes[stop - 1] == '\\' ? stop - 1 : stop;
  }

  @Override
  protected void mark(long[] words, long[] earlier, long[] marks, int count) {
    for (int i = 0; i < count; i++) {
      long word = words[i];
      long oneBack = word << 8 | earlier[i] >>> 56;
      long unescaped = differs(oneBack & LOW_BITS, '\\') | oneBack;
      long low = word & LOW_BITS;
      long notControl = reaches(low, ' ');
      long notN = differs(low, 'n');
      // Unescaped, all pass but a quote and a control code; escaped, only a quote and an n do.
      long ordinary = (differs(low, '"') & (notN ^ (unescaped & (notN ^ notControl)))) | word;
      marks[i] = (ordinary ^ unescaped) & HIGH_BITS;
    }
  }
}
