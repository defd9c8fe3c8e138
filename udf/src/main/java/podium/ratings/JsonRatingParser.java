package podium.ratings;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Excerpt;
import podium.read.Frames;
import podium.read.Options;
import podium.read.RecordParser;
import podium.read.Value;
import podium.read.json.FieldRule;
import podium.read.json.JsonFields;
import podium.read.json.JsonMembers;

/** A JSON object as a rating. */
public final class JsonRatingParser implements RecordParser {
  private final JsonFields fields;
  private final JsonMembers members = new JsonMembers();
  private final Rating rating;

  /**
   * For records that come one by one: each one's fields are matched to the usual names.
   *
   * @throws IllegalArgumentException naming an option that is wrong
   */
  public JsonRatingParser(Options options) {
    this(options, null);
  }

  /** With a file's mapping, a record that lacks a field cannot fall back on another one. */
  JsonRatingParser(Options options, @Nullable Mapping mapping) {
    rating = new Rating(options);
    List<FieldRule> rules = new ArrayList<>();
    for (Role role : Role.values()) {
      String name = mapping == null ? null : mapping.name(role);
      if (name != null) {
        rating.expect(role, name);
      }
      rules.addAll(role.rules(name == null ? options.get(role.option()) : name));
    }
    fields = new JsonFields(Role.values().length, rules);
  }

  @Override
  public Value[] values() {
    return rating.values;
  }

  @Override
  public void parse(Frames record) throws BadValueException {
    Cell[] cells = fields.read(record);
    rating.setId(0, id(cells[0]));
    rating.setId(1, id(cells[1]));
    rating.setRating(scalar(cells[2]));
    Cell time = scalar(cells[3]);
    if (time != cells[3] && time.kind != Cell.Kind.OBJECT && isMongoDate(cells[3])) {
      rating.setMillis(time);
    } else {
      rating.setTime(time);
    }
  }

  private Cell id(Cell cell) throws BadValueException {
    return scalar(cell.kind == Cell.Kind.NUMBER ? Ids.dropPoint(cell) : cell);
  }

  private Cell scalar(Cell cell) throws BadValueException {
    if (cell.rival != null && cell.kind != Cell.Kind.ABSENT) {
      throw new BadValueException(
          Excerpt.of(cell.rival) + " and " + Excerpt.of(cell.name) + " fit equally well; name one");
    }
    return cell.kind == Cell.Kind.OBJECT ? unwrap(cell) : cell;
  }

  /** MongoDB's export wraps values, such as {@code {"$date": {"$numberLong": "1"}}}. */
  private Cell unwrap(Cell cell) throws BadValueException {
    Cell value = cell;
    for (int depth = 0; depth < 2 && value.kind == Cell.Kind.OBJECT; depth++) {
      List<Cell> inside = members.of(value);
      if (inside.size() != 1 || !isMongoWrapper(inside.get(0).name)) {
        return cell;
      }
      value = inside.get(0);
      value.name = cell.name;
    }
    return value;
  }

  private static boolean isMongoWrapper(String key) {
    return key.equals("$oid") || key.equals("$date") || key.startsWith("$number");
  }

  private boolean isMongoDate(Cell wrapper) throws BadValueException {
    return members.of(wrapper).get(0).name.equals("$date");
  }
}
