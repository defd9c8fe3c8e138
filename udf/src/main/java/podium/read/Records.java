package podium.read;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A cursor over records, good and bad. Every function, table and loader reads through one. */
public final class Records implements Closeable {
  private final Frames frames;
  private final RecordParser parser;
  private @Nullable String error;

  public Records(Frames frames, RecordParser parser) {
    this.frames = frames;
    this.parser = parser;
  }

  public boolean next() throws IOException {
    if (!frames.next()) {
      return false;
    }
    error = frames.damage;
    if (error == null) {
      try {
        parser.parse(frames);
        return true;
      } catch (BadValueException e) {
        error = e.reason();
      }
    }
    for (Value value : parser.values()) {
      value.isNull = true;
    }
    return true;
  }

  /** Always the same array of the same objects. All are NULL for a bad record. */
  public Value[] values() {
    return parser.values();
  }

  /** Why the current record is bad, or null. */
  public @Nullable String error() {
    return error;
  }

  public long offset() {
    return frames.offset;
  }

  /** The current record as typed. */
  public String raw() {
    return frames.raw();
  }

  @Override
  public void close() throws IOException {
    frames.close();
  }
}
