package podium.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cuts text into records. The fields describe the current one, until the next call. */
public abstract class Frames implements Closeable {
  public byte[] bytes = new byte[0];
  public int start;
  public int end;

  /** Where the record starts in its file's text. */
  public long offset;

  /** Why these bytes are not a whole record, if they are not. */
  public @Nullable String damage;

  /** Whether the bytes were seen to be UTF-8 as they were cut. If not, they still may be. */
  public boolean knownUtf8;

  public abstract boolean next() throws IOException;

  /** The record as typed. */
  public final String raw() {
    return new String(bytes, start, end - start, UTF_8);
  }

  protected final void become(Frames other) {
    bytes = other.bytes;
    start = other.start;
    end = other.end;
    offset = other.offset;
    damage = other.damage;
    knownUtf8 = other.knownUtf8;
  }

  /** No records: what a task reads of a file that another task reads whole. */
  public static Frames none() {
    return new Frames() {
      @Override
      public boolean next() {
        return false;
      }

      @Override
      public void close() {}
    };
  }
}
