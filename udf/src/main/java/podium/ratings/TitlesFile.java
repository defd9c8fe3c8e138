package podium.ratings;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Column;
import podium.read.Excerpt;
import podium.read.Frames;
import podium.read.Head;
import podium.read.InputException;
import podium.read.Names;
import podium.read.Options;
import podium.read.RecordFile;
import podium.read.RecordParser;
import podium.read.Records;
import podium.read.Source;
import podium.read.Type;
import podium.read.Utf8;
import podium.read.Value;
import podium.read.delimited.DelimitedLayout;
import podium.read.delimited.Row;
import podium.read.delimited.Rows;
import podium.read.json.JsonLayout;

/** Items' titles in delimited text: by their headers, or else the first two columns. */
public final class TitlesFile implements RecordFile {
  public static final List<Column> COLUMNS =
      Collections.unmodifiableList(
          Arrays.asList(
              new Column("item_id", Type.Kind.STRING), new Column("title", Type.Kind.STRING)));

  private static final List<String> TITLE_NAMES =
      Arrays.asList("title", "movietitle", "booktitle", "name", "moviename", "productname");

  /** A header lies no further down than this. */
  private static final int TOP_ROWS = 10;

  private final Source source;
  private final Options options;
  private final DelimitedLayout layout;
  private final int idColumn;
  private final int titleColumn;

  public TitlesFile(Source source, Options options) throws IOException {
    this.source = source;
    this.options = options;
    Head head = source.head();
    DelimitedLayout found = DelimitedLayout.detect(head, 2);
    List<Row> rows = found.sample();
    if (!rows.isEmpty()
        && (JsonLayout.detect(head).isPresent()
            || rows.stream().noneMatch(row -> row.fields.size() >= 2))) {
      throw new InputException(
          source.uri(),
          "titles are delimited text with an id and a title, but its first line is: "
              + Excerpt.of(rows.get(0).text()));
    }
    int header = Math.min(rows.size(), TOP_ROWS) - 1;
    while (header >= 0 && (idIn(rows.get(header)) < 0 || titleIn(rows.get(header)) < 0)) {
      header--;
    }
    if (header < 0 && !rows.isEmpty() && idIn(rows.get(0)) >= 0) {
      throw new InputException(
          source.uri(),
          "no column holds titles; name one of them title: " + Excerpt.of(rows.get(0).fields));
    }
    layout = found.withHeader(header);
    idColumn = header < 0 ? 0 : idIn(rows.get(header));
    titleColumn = header < 0 ? 1 : titleIn(rows.get(header));
  }

  private static int idIn(Row row) {
    List<Integer> best = Role.ITEM.bestIn(row.fields, null);
    return best.isEmpty() ? Names.indexOf("id", row.fields) : best.get(0);
  }

  private static int titleIn(Row row) {
    return TITLE_NAMES.stream()
        .mapToInt(name -> Names.indexOf(name, row.fields))
        .filter(index -> index >= 0)
        .findFirst()
        .orElse(-1);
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
    private final Cell id = new Cell();
    private final Cell title = new Cell();
    private final Utf8 utf8 = new Utf8();
    private final boolean floatIds = Ids.areFloats(layout.body(), idColumn);
    private final int width = layout.header() == null ? Integer.MAX_VALUE : layout.width();

    Parser(Rows rows) {
      this.rows = rows;
      id.name = "the id";
      title.name = "the title";
    }

    @Override
    public Value[] values() {
      return values;
    }

    @Override
    public void parse(Frames record) throws BadValueException {
      if (rows.width() > width) { // A separator in a title without quotes would cut it short.
        throw DelimitedLayout.wrongWidth(rows.count(), width);
      }
      if (utf8.checked(rows.field(idColumn, id)).isEmpty()) {
        throw new BadValueException("no id");
      }
      if (floatIds) {
        Ids.dropPoint(id);
      }
      values[0].setBytes(id.bytes, id.start, id.end);
      values[1].isNull = true;
      if (!utf8.checked(rows.field(titleColumn, title)).isEmpty()) {
        values[1].setBytes(title.bytes, title.start, title.end);
      }
    }
  }
}
