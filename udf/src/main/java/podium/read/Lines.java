package podium.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one split: those whose first byte lies in it. LF, CRLF and CR all end a line, and a
 * byte-order mark is no part of one. Lines are views of one buffer; nothing is copied.
 */
public final class Lines extends Frames {
  private static final int BUFFER_BYTES = 128 << 10;
  private static final int KEPT_OF_LONG_LINE = 1024;

  private final InputStream in;
  private final long splitEnd;

  // bytes: | dropped at next fill | start .. end | line end | unread .. filled | free |
  private long bufferOffset;
  private int unread;
  private int filled;
  private boolean exhausted;
  private boolean afterCarriageReturn;
  private boolean insideLine;
  private @Nullable Utf8Lines utf8Lines;

  /** Where a source cannot seek, {@code from} is 0 and {@code to} is {@link Long#MAX_VALUE}. */
  public Lines(Source source, long from, long to) throws IOException {
    // From one byte early, the first line end found is the one before this split's first line.
    bufferOffset = Math.max(from - 1, 0);
    insideLine = from > 0;
    splitEnd = to;
    bytes = new byte[BUFFER_BYTES];
    in = source.textAt(bufferOffset);
  }

  /**
   * The lines of a split, for a parser that needs each whole in UTF-8: one pass finds a line's end
   * and checks that. Of a file that cannot be split, the first split has them all.
   */
  public static Frames of(Source source, long from, long to) throws IOException {
    if (!source.canSeek() && from > 0) {
      return none();
    }
    Lines lines = new Lines(source, from, source.canSeek() ? to : Long.MAX_VALUE);
    lines.utf8Lines = new Utf8Lines();
    return lines;
  }

  /** Moves to the next line that is not blank. */
  @Override
  public boolean next() throws IOException {
    while (nextLine()) {
      if (damage != null || !isBlank(bytes, start, end)) {
        return true;
      }
    }
    return false;
  }

  boolean nextLine() throws IOException {
    if (insideLine) {
      skipRestOfLine();
    }
    start = unread;
    if (!hasUnread()) {
      return false;
    }
    start = unread;
    offset = bufferOffset + start;
    if (offset >= splitEnd) {
      return false;
    }
    damage = null;
    int knownEnd =
        utf8Lines == null ? Utf8Lines.UNKNOWN : utf8Lines.endOfLine(bytes, start, filled);
    knownUtf8 = knownEnd != Utf8Lines.UNKNOWN;
    if (knownUtf8) {
      end = knownEnd;
      passLineEnd();
    } else if (!readToLineEnd()) {
      damage = Limits.RECORD_TOO_LONG;
      end = start + KEPT_OF_LONG_LINE;
      insideLine = true;
    }
    if (startsWithMark(bytes, start, end)) {
      start += 3;
    }
    return true;
  }

  /** Adds the next line to the current one. False at the end of the text or at the size limit. */
  public boolean extend() throws IOException {
    return hasUnread() && readToLineEnd();
  }

  /** Undoes {@link #extend}: the current line is its first {@code length} bytes again. */
  public void truncate(int length) {
    end = start + length;
    passLineEnd();
  }

  /** The offset just past the current line's text. */
  public long endOffset() {
    return bufferOffset + end;
  }

  public static boolean startsWithMark(byte[] bytes, int start, int end) {
    return end - start >= 3
        && bytes[start] == (byte) 0xEF
        && bytes[start + 1] == (byte) 0xBB
        && bytes[start + 2] == (byte) 0xBF;
  }

  public static boolean isBlank(byte[] bytes, int start, int end) {
    return skipBlanks(bytes, start, end) == end;
  }

  public static int skipBlanks(byte[] bytes, int start, int end) {
    int i = start;
    while (i < end && isBlank(bytes[i])) {
      i++;
    }
    return i;
  }

  public static boolean isBlank(byte b) {
    return b <= ' ' && (b == ' ' || b == '\t' || b == '\r' || b == '\n');
  }

  private boolean hasUnread() throws IOException {
    if (unread == filled && !fill()) {
      return false;
    }
    if (afterCarriageReturn) {
      afterCarriageReturn = false;
      if (bytes[unread] == '\n') {
        unread++;
        return hasUnread();
      }
    }
    return true;
  }

  private boolean readToLineEnd() throws IOException {
    do {
      unread = Words.lineEnd(bytes, unread, filled);
      if (unread - start > Limits.RECORD_BYTES) {
        return false;
      }
    } while (unread == filled && fill());
    end = unread;
    passLineEnd();
    return true;
  }

  private void passLineEnd() {
    afterCarriageReturn = end < filled && bytes[end] == '\r';
    unread = Math.min(end + 1, filled);
  }

  private void skipRestOfLine() throws IOException {
    insideLine = false;
    do {
      unread = Words.lineEnd(bytes, unread, filled);
      start = unread;
    } while (unread == filled && bufferOffset + unread < splitEnd && fill());
    end = unread;
    passLineEnd();
  }

  /** Reads more, keeping the bytes from {@code start}. */
  private boolean fill() throws IOException {
    if (exhausted) {
      return false;
    }
    if (filled == bytes.length) {
      makeRoom();
    }
    int count = in.read(bytes, filled, bytes.length - filled);
    exhausted = count < 0;
    filled += Math.max(count, 0);
    return count > 0 || fill();
  }

  private void makeRoom() {
    if (start == 0) {
      bytes = Arrays.copyOf(bytes, Math.min(2 * bytes.length, Limits.RECORD_BYTES + BUFFER_BYTES));
      return;
    }
    if (utf8Lines != null) {
      utf8Lines.forget();
    }
    System.arraycopy(bytes, start, bytes, 0, filled - start);
    bufferOffset += start;
    filled -= start;
    unread -= start;
    end -= start;
    start = 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
