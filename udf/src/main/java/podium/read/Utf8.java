package podium.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Checks that bytes are UTF-8, so that a garbled character is never passed on. */
public final class Utf8 {
  public static final String ADVICE = "is not valid UTF-8; name the encoding with --encoding";

  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final CharBuffer discarded = CharBuffer.allocate(1024);

  /** No character holds an ASCII byte, so only the runs between those are decoded. */
  public boolean isValid(byte[] bytes, int start, int end) {
    int from = Words.asciiEnd(bytes, start, end);
    while (from < end) {
      int to = from + 1;
      while (to < end && bytes[to] < 0) {
        to++;
      }
      if (!decodes(ByteBuffer.wrap(bytes, from, to - from))) {
        return false;
      }
      from = Words.asciiEnd(bytes, to, end);
    }
    return true;
  }

  public Cell checked(Cell cell) throws BadValueException {
    if (!cell.isMissing() && !isValid(cell.bytes, cell.start, cell.end)) {
      throw new BadValueException(Excerpt.of(cell.name) + " " + ADVICE);
    }
    return cell;
  }

  private boolean decodes(ByteBuffer rest) {
    decoder.reset();
    CoderResult result;
    do {
      discarded.clear();
      result = decoder.decode(rest, discarded, true);
    } while (result.isOverflow());
    return !result.isError();
  }
}
