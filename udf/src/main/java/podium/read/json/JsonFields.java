package podium.read.json;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.List;
import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Frames;
import podium.read.Utf8;

/** Checks the whole syntax of a JSON object and picks the fields that the rules ask for. */
public final class JsonFields {
  private final SpanParser parser = new SpanParser();
  private final Utf8 utf8 = new Utf8();
  private final Keys keys;
  private final Cell[] cells;
  private final Cell spare = new Cell();

  public JsonFields(int cellCount, List<FieldRule> rules) {
    keys = new Keys(rules);
    cells = Cell.array(cellCount);
  }

  /** The result is valid until the next call. Of duplicate keys, the last stands. */
  public Cell[] read(Frames record) throws BadValueException {
    if (!record.knownUtf8 && !utf8.isValid(record.bytes, record.start, record.end)) {
      throw new BadValueException("the record " + Utf8.ADVICE);
    }
    return readUtf8(record.bytes, record.start, record.end);
  }

  Cell[] readUtf8(byte[] bytes, int start, int end) throws BadValueException {
    for (Cell cell : cells) {
      cell.kind = Cell.Kind.ABSENT;
    }
    parser.reset(bytes, start, end);
    try {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new BadValueException("the record is not a JSON object");
      }
      readObject(keys);
    } catch (IOException e) {
      throw SpanParser.bad(e);
    }
    parser.expectEnd();
    return cells;
  }

  private void readObject(Keys level) throws IOException, BadValueException {
    Keys.Key key = level.opening;
    for (int place = 0; ; place = 1) {
      Keys.Key expected = key.follower;
      Lead lead = expected == null ? null : expected.leads[place];
      JsonToken token;
      if (expected != null && lead != null && parser.isNext(lead)) {
        key = expected;
        token = parser.valueAfter(lead);
      } else {
        int start = (int) parser.position();
        if (parser.nextToken() != JsonToken.FIELD_NAME) {
          return;
        }
        key = level.learn(key, parser.currentName());
        token = parser.nextToken();
        if (key.leads[place] == null) {
          key.leads[place] = parser.leadFrom(start);
        }
      }
      if (key.inside == null && key.cells.length == 1) {
        readOne(key, token);
      } else if (key.inside == null && key.cells.length == 0) {
        parser.skipValue();
      } else {
        readShared(key, token);
      }
    }
  }

  private void readOne(Keys.Key key, JsonToken token) throws IOException, BadValueException {
    Cell cell = cells[key.cells[0]];
    if (claim(cell, key, key.fits[0])) {
      parser.capture(token, cell);
    } else {
      parser.skipValue();
    }
  }

  /** A key that fills several cells, or lies on a path to some. */
  private void readShared(Keys.Key key, JsonToken token) throws IOException, BadValueException {
    Keys inside = key.inside;
    if (inside != null) {
      for (FieldRule rule : inside.rules) { // A duplicate key undoes what the first one held.
        if (cells[rule.cell].fit == rule.fit) {
          cells[rule.cell].kind = Cell.Kind.ABSENT;
        }
      }
    }
    if (inside != null && token == JsonToken.START_OBJECT) {
      int start = (int) parser.valueStart();
      readObject(inside);
      parser.captureRead(start, spare);
    } else {
      spare.name = key.name;
      parser.capture(token, spare);
    }
    for (int i = 0; i < key.cells.length; i++) {
      Cell cell = cells[key.cells[i]];
      if (claim(cell, key, key.fits[i])) {
        cell.set(spare.kind, spare.bytes, spare.start, spare.end);
      }
    }
  }

  /** False where a key that fits better has the cell already. */
  private static boolean claim(Cell cell, Keys.Key key, int fit) {
    String name = key.name;
    if (cell.kind == Cell.Kind.ABSENT || fit < cell.fit) {
      cell.rival = null;
    } else if (fit > cell.fit) {
      return false;
    } else if (!name.equals(cell.name)) {
      cell.rival = cell.name;
    }
    cell.name = name;
    cell.fit = fit;
    return true;
  }
}
