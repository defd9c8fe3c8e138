package podium.read.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Column;
import podium.read.Excerpt;
import podium.read.Frames;
import podium.read.Options;
import podium.read.RecordParser;
import podium.read.Times;
import podium.read.Value;

/** A JSON object as a row of any schema. A key matches in its exact case first, then in any. */
public final class JsonRowParser implements RecordParser {
  private static final String MAPPING = "mapping.";

  /** The options that a function or loader of JSON rows takes. */
  public static final List<String> OPTIONS =
      Collections.unmodifiableList(
          Arrays.asList(MAPPING + "*", Options.TIME_FORMAT, Times.FORMATS, Options.ON_ERROR));

  private final JsonFields fields;
  private final int[] read;
  private final Conversion[] conversions;
  private final Value[] values;

  /**
   * Makes a parser for some of the columns.
   *
   * @param wanted the columns to convert; the others stay NULL
   * @throws IllegalArgumentException naming an option that is wrong
   */
  public JsonRowParser(List<Column> columns, BitSet wanted, Options options) {
    this(columns, wanted, new Times(options), keysByColumn(columns, options));
  }

  JsonRowParser(List<Column> columns, BitSet wanted, Times times, Map<String, String> keys) {
    read = wanted.stream().filter(i -> i < columns.size()).toArray();
    conversions = new Conversion[columns.size()];
    values = Value.array(columns.size());
    List<FieldRule> rules = new ArrayList<>();
    for (int i : read) {
      Column column = columns.get(i);
      String key = keys.getOrDefault(lowerCase(column.name), column.name);
      rules.add(new FieldRule(i, 0, key, UnaryOperator.identity()));
      rules.add(new FieldRule(i, 1, key, JsonRowParser::lowerCase));
      conversions[i] = new Conversion(column.type, times, keys);
    }
    fields = new JsonFields(columns.size(), rules);
  }

  public static JsonRowParser ofAll(List<Column> columns, Options options) {
    return new JsonRowParser(columns, all(columns), options);
  }

  static BitSet all(List<Column> columns) {
    BitSet all = new BitSet();
    all.set(0, columns.size());
    return all;
  }

  /** {@code mapping.NAME=KEY} holds for a column, or a struct's field, of that name. */
  private static Map<String, String> keysByColumn(List<Column> columns, Options options) {
    Map<String, String> keys = new HashMap<>();
    options
        .withPrefix(MAPPING)
        .forEach(
            (name, key) -> {
              if (!hasName(columns, name)) {
                throw new IllegalArgumentException(
                    "the option '" + MAPPING + Excerpt.of(name) + "' names no column");
              }
              keys.put(lowerCase(name), key);
            });
    return keys;
  }

  private static boolean hasName(List<Column> columns, String name) {
    return columns.stream()
        .anyMatch(c -> c.name.equalsIgnoreCase(name) || hasName(c.type.children, name));
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  @Override
  public Value[] values() {
    return values;
  }

  @Override
  public void parse(Frames record) throws BadValueException {
    convert(fields.read(record), values);
  }

  /** Parses an object that is a value in a record. */
  void parseInto(Cell object, Value[] row) throws BadValueException {
    convert(fields.readUtf8(object.bytes, object.start, object.end), row);
  }

  private void convert(Cell[] cells, Value[] row) throws BadValueException {
    for (int i : read) {
      conversions[i].convert(cells[i], row[i]);
    }
  }
}
