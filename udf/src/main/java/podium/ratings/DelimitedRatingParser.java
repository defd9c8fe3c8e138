package podium.ratings;

import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Frames;
import podium.read.Numbers;
import podium.read.Options;
import podium.read.RecordParser;
import podium.read.Utf8;
import podium.read.Value;
import podium.read.delimited.DelimitedLayout;
import podium.read.delimited.Delimiter;
import podium.read.delimited.Rows;

/** A delimited row as a rating. */
final class DelimitedRatingParser implements RecordParser {
  private final Rows rows;
  private final boolean semicolons;
  private final int width;
  private final int[] columns = new int[Role.values().length];
  private final Cell[] cells = Cell.array(columns.length);
  private final boolean[] floatIds = new boolean[2];
  private final Rating rating;
  private final Utf8 utf8 = new Utf8();

  DelimitedRatingParser(
      Rows rows, DelimitedLayout layout, int width, Mapping map, Options options) {
    this.rows = rows;
    this.semicolons = layout.delimiter() == Delimiter.SEMICOLON;
    this.width = width;
    this.rating = new Rating(options);
    floatIds[0] = Ids.areFloats(layout.body(), map.index(Role.USER));
    floatIds[1] = Ids.areFloats(layout.body(), map.index(Role.ITEM));
    for (Role role : Role.values()) {
      String name = map.name(role);
      columns[role.column] = name == null ? Integer.MAX_VALUE : map.index(role);
      if (name != null) {
        cells[role.column].name = name;
        rating.expect(role, name);
      }
    }
  }

  /** A rating in the millions is a time or an id in the wrong place. */
  static boolean isPlausible(double rating) {
    return Math.abs(rating) < 1e6;
  }

  @Override
  public Value[] values() {
    return rating.values;
  }

  @Override
  public void parse(Frames record) throws BadValueException {
    // Only the last field may be left off: with more gone, or any extra, fields may have shifted.
    int count = rows.count();
    if (count < width - 1 || (count > width && rows.width() > width)) {
      throw DelimitedLayout.wrongWidth(count, width);
    }
    rating.setId(0, id(0));
    rating.setId(1, id(1));
    double value = rating.setRating(number(field(2)));
    if (count < width && !isPlausible(value)) {
      throw DelimitedLayout.wrongWidth(count, width);
    }
    rating.setTime(field(3));
  }

  private Cell field(int role) {
    return rows.field(columns[role], cells[role]);
  }

  private Cell id(int role) throws BadValueException {
    return utf8.checked(floatIds[role] ? Ids.dropPoint(field(role)) : field(role));
  }

  private Cell number(Cell cell) throws BadValueException {
    Cell number = Numbers.withDecimalPoint(cell);
    if (number != cell
        && !semicolons
        && cell.end - cell.start > 4
        && cell.bytes[cell.end - 4] == ',') {
      throw cell.bad("could have a decimal comma or a thousands separator");
    }
    return number;
  }
}
