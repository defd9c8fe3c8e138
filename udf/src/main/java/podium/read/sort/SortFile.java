package podium.read.sort;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Column;
import podium.read.Excerpt;
import podium.read.Frames;
import podium.read.InputException;
import podium.read.Numbers;
import podium.read.Options;
import podium.read.RecordFile;
import podium.read.RecordParser;
import podium.read.Records;
import podium.read.Source;
import podium.read.Type;
import podium.read.Utf8;
import podium.read.Value;
import podium.read.delimited.DelimitedLayout;
import podium.read.delimited.Delimiter;
import podium.read.delimited.Row;
import podium.read.delimited.Rows;

/** A file of delimited lines to sort: each line as typed, with its key and its order within it. */
public final class SortFile implements RecordFile {
  public static final String KEY = "key";
  public static final String BY = "by";

  /** {@code true} or {@code false}, where detection should not decide. */
  public static final String HEADER = "header";

  public static final List<Column> COLUMNS =
      Collections.unmodifiableList(
          Arrays.asList(
              // Not BINARY: Hive may send equal values of that type to different reducers.
              new Column("sort_group", Type.Kind.STRING),
              new Column("sort_key", Type.Kind.BINARY),
              new Column("line", Type.Kind.STRING)));

  private final Source source;
  private final Options options;
  private final List<SortColumn> columns;
  private final int keyCount;
  private final DelimitedLayout layout;
  private final int[] indexes;

  /**
   * Detects the separator and the header.
   *
   * @throws IllegalArgumentException naming an option that is wrong
   */
  public SortFile(Source source, Options options) throws IOException {
    this.source = source;
    this.options = options;
    columns = new ArrayList<>(SortColumn.parse(KEY, options.get(KEY), "1"));
    keyCount = columns.size();
    columns.addAll(SortColumn.parse(BY, options.get(BY), "2"));
    int needed = columns.stream().mapToInt(column -> column.number() + 1).max().orElse(0);
    DelimitedLayout found = DelimitedLayout.detect(source.head(), Math.max(needed, 2));
    layout = found.withHeader(headerIndex(found.sample()));
    indexes = columns.stream().mapToInt(column -> column.indexIn(layout.header())).toArray();
    for (int i = 0; i < indexes.length; i++) {
      if (indexes[i] < 0 && !layout.sample().isEmpty()) {
        throw new InputException(
            source.uri(),
            "no column is named '"
                + Excerpt.of(columns.get(i).name)
                + "'; the first row is: "
                + Excerpt.of(layout.sample().get(0).text()));
      }
    }
  }

  private int headerIndex(List<Row> rows) {
    String given = options.choice(HEADER, "detect", "true", "false");
    int first = 0;
    while (first < rows.size() && rows.get(first).filledCount() == 1) {
      first++; // A title, if a header follows.
    }
    if (first == rows.size() || given.equals("false")) {
      return -1;
    }
    boolean named = columns.stream().anyMatch(column -> column.number() < 0);
    return given.equals("true") || named || headsNumbers(rows, first) ? first : -1;
  }

  /** A row of words that are no row's values, above a column that is mostly numbers. */
  private static boolean headsNumbers(List<Row> rows, int index) {
    Row top = rows.get(index);
    List<Row> below = rows.subList(index + 1, rows.size());
    if (top.numberCount() > 0
        || below.stream()
            .filter(row -> !row.fields.equals(top.fields))
            .anyMatch(row -> !top.field(0).isEmpty() && row.field(0).equals(top.field(0)))) {
      return false;
    }
    return IntStream.range(0, top.fields.size())
        .mapToLong(i -> below.stream().filter(row -> row.isNumber(i)).count())
        .anyMatch(numbers -> numbers > 0 && 2 * numbers >= below.size());
  }

  /** The header and any title above it, as typed. {@link #open} leaves them out. */
  public List<String> headerLines() {
    return layout.top().stream().map(Row::text).collect(Collectors.toList());
  }

  public String describe() {
    return layout + " (" + source.describe() + ")";
  }

  @Override
  public Records open(long from, long to) throws IOException {
    return layout.open(source, options, from, to, Parser::new);
  }

  private final class Parser implements RecordParser {
    private final Rows rows;
    private final Value[] values = Value.array(COLUMNS.size());
    private final SortKey group = new SortKey();
    private final SortKey order = new SortKey();
    private final Cell[] fields = Cell.array(indexes.length);
    private final Utf8 utf8 = new Utf8();
    private final boolean decimalCommas = layout.delimiter() == Delimiter.SEMICOLON;

    Parser(Rows rows) {
      this.rows = rows;
      for (int i = 0; i < fields.length; i++) {
        fields[i].name = "column " + (indexes[i] + 1);
      }
    }

    @Override
    public Value[] values() {
      return values;
    }

    @Override
    public void parse(Frames record) throws BadValueException {
      if (!utf8.isValid(record.bytes, record.start, record.end)) {
        throw new BadValueException("the line " + Utf8.ADVICE);
      }
      group.clear();
      order.clear();
      for (int i = 0; i < fields.length; i++) {
        Cell field = rows.field(indexes[i], fields[i]);
        if (field.isMissing()) {
          throw new BadValueException("the row has no " + field.name);
        }
        (i < keyCount ? group : order)
            .add(
                decimalCommas ? Numbers.withDecimalPoint(field) : field, columns.get(i).descending);
      }
      group.writeTo(values[0]);
      order.writeTo(values[1]);
      values[2].setBytes(record.bytes, record.start, record.end);
    }
  }
}
