package podium.read.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Numbers;
import podium.read.Times;
import podium.read.Type;
import podium.read.Value;

/** Converts JSON values to one type. docs/json-table.md has the table of what is allowed. */
final class Conversion {
  private final Type type;
  private final Times times;
  private final List<Conversion> children = new ArrayList<>();
  private final @Nullable JsonRowParser struct;
  private final @Nullable JsonMembers members;

  Conversion(Type type, Times times, Map<String, String> keys) {
    this.type = type;
    this.times = times;
    boolean collection = type.kind == Type.Kind.ARRAY || type.kind == Type.Kind.MAP;
    members = collection ? new JsonMembers() : null;
    struct =
        type.kind == Type.Kind.STRUCT
            ? new JsonRowParser(type.children, JsonRowParser.all(type.children), times, keys)
            : null;
    if (collection) {
      type.children.forEach(child -> children.add(new Conversion(child.type, times, keys)));
    }
  }

  void convert(Cell cell, Value into) throws BadValueException {
    if (cell.isMissing()) {
      into.isNull = true;
      return;
    }
    switch (type.kind) {
      case STRING:
        if (cell.end - cell.start > type.precision) {
          checkLength(cell);
        }
        into.setBytes(cell.bytes, cell.start, cell.end);
        break;
      case DOUBLE:
        into.setReal(Numbers.toDouble(cell));
        break;
      case BIGINT:
        into.setWhole(Numbers.toWhole(cell, Long.SIZE, type));
        break;
      case INT:
        into.setWhole(Numbers.toWhole(cell, Integer.SIZE, type));
        break;
      case TIMESTAMP:
        times.read(cell, into);
        break;
      default:
        convertRarer(cell, into);
    }
  }

  /** Apart from the common types, so that those are compiled into the reader's loop. */
  private void convertRarer(Cell cell, Value into) throws BadValueException {
    switch (type.kind) {
      case SMALLINT:
        into.setWhole(Numbers.toWhole(cell, Short.SIZE, type));
        break;
      case TINYINT:
        into.setWhole(Numbers.toWhole(cell, Byte.SIZE, type));
        break;
      case FLOAT:
        into.setReal(Numbers.toFloat(cell));
        break;
      case DECIMAL:
        into.decimal = Numbers.toDecimal(cell, type);
        break;
      case BOOLEAN:
        into.setWhole(toBoolean(cell) ? 1 : 0);
        break;
      case BINARY:
        byte[] decoded = toBinary(cell);
        into.setBytes(decoded, 0, decoded.length);
        break;
      case DATE:
        times.read(cell, into);
        if (into.whole % 86_400 != 0 || into.nanos != 0) {
          throw cell.bad("has a time of day; declare it TIMESTAMP");
        }
        into.setWhole(into.whole / 86_400);
        break;
      case ARRAY:
        into.children = toArray(cell);
        break;
      case MAP:
        into.children = toMap(cell);
        break;
      default:
        into.children = toStruct(cell);
    }
    into.isNull = false;
  }

  private void checkLength(Cell cell) throws BadValueException {
    String text = cell.text();
    if (text.codePointCount(0, text.length()) > type.precision) {
      throw cell.bad("is longer than " + type.precision + " characters");
    }
  }

  private static boolean toBoolean(Cell cell) throws BadValueException {
    if (cell.kind == Cell.Kind.BOOLEAN) {
      return cell.bytes[cell.start] == 't';
    }
    String text = cell.text();
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return text.length() == 4;
    }
    throw cell.bad("is not true or false");
  }

  private static byte[] toBinary(Cell cell) throws BadValueException {
    try {
      expect(cell, Cell.Kind.TEXT, "Base64 text");
      return Base64.getDecoder().decode(Arrays.copyOfRange(cell.bytes, cell.start, cell.end));
    } catch (IllegalArgumentException e) {
      throw cell.bad("is not Base64 text");
    }
  }

  private List<Value> toArray(Cell cell) throws BadValueException {
    expect(cell, Cell.Kind.ARRAY, "an array");
    List<Value> elements = new ArrayList<>();
    for (Cell element : requireNonNull(members).of(cell)) {
      elements.add(children.get(0).toNew(element));
    }
    return elements;
  }

  private List<Value> toMap(Cell cell) throws BadValueException {
    expect(cell, Cell.Kind.OBJECT, "an object");
    // By typed key, since "1" and "01" are one INT. The last of equal keys stands.
    Map<List<Object>, Value> keys = new LinkedHashMap<>();
    Map<List<Object>, Cell> entries = new LinkedHashMap<>();
    Cell keyCell = new Cell();
    keyCell.name = "a key of " + cell.name;
    for (Cell entry : requireNonNull(members).of(cell)) {
      byte[] name = entry.name.getBytes(UTF_8);
      keyCell.set(Cell.Kind.TEXT, name, 0, name.length);
      Value key = children.get(0).toNew(keyCell);
      List<Object> identity =
          Arrays.asList(
              key.whole,
              key.nanos,
              key.real,
              key.decimal,
              ByteBuffer.wrap(key.bytes, key.start, key.length));
      entry.name = cell.name + "." + entry.name;
      keys.put(identity, key);
      entries.put(identity, entry);
    }
    List<Value> pairs = new ArrayList<>();
    for (Map.Entry<List<Object>, Cell> entry : entries.entrySet()) {
      pairs.add(requireNonNull(keys.get(entry.getKey())));
      pairs.add(children.get(1).toNew(entry.getValue()));
    }
    return pairs;
  }

  private List<Value> toStruct(Cell cell) throws BadValueException {
    expect(cell, Cell.Kind.OBJECT, "an object");
    Value[] fields = Value.array(type.children.size());
    requireNonNull(struct).parseInto(cell, fields);
    return Arrays.asList(fields);
  }

  private Value toNew(Cell cell) throws BadValueException {
    Value value = new Value();
    convert(cell, value);
    return value;
  }

  private static void expect(Cell cell, Cell.Kind kind, String what) throws BadValueException {
    if (cell.kind != kind) {
      throw cell.bad("is not " + what);
    }
  }
}
