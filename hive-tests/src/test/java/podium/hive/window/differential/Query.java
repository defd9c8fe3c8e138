package podium.hive.window.differential;

import static podium.hive.window.differential.ColumnType.pick;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import podium.hive.window.differential.Table.Column;

/** A generated top-N query over a {@link Table}, which has one right answer. */
final class Query {
  private static final List<String> BOUNDS =
      List.of(
          "R <= N",
          "R <= N",
          "R < N + 1",
          "R = 1",
          "R = N",
          "N >= R",
          "N + 1 > R",
          "R BETWEEN 2 AND N + 1",
          "R IN (1, N + 1)",
          "R <= CAST(N AS BIGINT)",
          "R < N.5",
          "R > 1 AND R <= N + 1");

  private static final Pattern OVERFLOWS = Pattern.compile("\\+ c|\\* 65537");

  /** Runs first, in order. The last statement of all is {@link #select}. */
  final List<String> setup = new ArrayList<>();

  final String select;

  /** Whether the accelerator should take it. */
  final boolean prunable;

  /** Whether only the cost-based planner can compile it. */
  boolean needsCbo;

  /**
   * Whether a partition key may overflow. Plain Hive's vectorized window then sees other values
   * than its shuffle did, and restarts its count within a partition.
   */
  final boolean needsRowModeWindow;

  /** Whether a partition key is BINARY, which plain Hive may scatter over its reducers. */
  boolean needsOneReducer;

  private final Random random;
  private final List<Column> columns;
  private final List<String> keys = new ArrayList<>();
  private final List<String> outputs = new ArrayList<>();
  private final boolean totalOrder;
  private final String function;
  private final String source;
  private final String window;
  private String filter;
  private boolean byComputedFloat;

  Query(Table table, Random random) {
    this.random = random;
    columns = new ArrayList<>(table.columns);
    function = pick(random, List.of("row_number", "row_number", "rank", "dense_rank"));
    totalOrder = random.nextInt(5) < (function.equals("row_number") ? 3 : 1);
    source = source();
    window = window();
    needsRowModeWindow = OVERFLOWS.matcher(window.substring(0, window.indexOf("ORDER BY"))).find();
    filter = bound();
    int spoiler = random.nextInt(30);
    chooseOutputs();
    boolean spoiled = spoil(spoiler);
    boolean secondConsumer = spoiler == 0;
    select = secondConsumer ? multiInsert("r > 0") : statement();
    prunable = !spoiled && !secondConsumer && !byComputedFloat;
  }

  private String source() {
    int shape = random.nextInt(12);
    if (shape == 0) {
      columns.removeIf(column -> !column.type().isOrderable());
      String names = "id, tag, " + join(columns.stream().map(Column::name).toList());
      return "(SELECT %1$s FROM t GROUP BY %1$s) s".formatted(names);
    }
    return switch (shape) {
      case 1, 2 ->
          "(SELECT t.* FROM t %s JOIN (SELECT id FROM t WHERE id %% 5 > 0) d ON t.id = d.id) s"
              .formatted(shape == 1 ? "" : "LEFT");
      case 3 -> "(SELECT * FROM t WHERE id % 3 = 0 UNION ALL SELECT * FROM t WHERE id % 3 = 1) s";
      case 4 -> "(SELECT t.* FROM t LATERAL VIEW explode(array(id % 4)) e AS x WHERE x > 0) s";
      case 5, 6 -> "(SELECT * FROM t WHERE id % 7 <> 3) s";
      default -> "t";
    };
  }

  private String window() {
    List<Column> unused =
        new ArrayList<>(columns.stream().filter(column -> column.type().isOrderable()).toList());
    Collections.shuffle(unused, random);
    List<String> partition = new ArrayList<>();
    for (int i = pick(random, List.of(0, 1, 1, 1, 2, 2, 3)); i > 0; i--) {
      partition.add(random.nextInt(8) == 0 ? key("id % " + (11 + 300 * i)) : key(unused.remove(0)));
    }
    needsOneReducer =
        columns.stream().anyMatch(c -> c.type().sql().equals("BINARY") && keys.contains(c.name()));
    byComputedFloat =
        partition.stream().anyMatch(key -> key.endsWith("AS FLOAT)"))
            || columns.stream()
                .anyMatch(c -> c.type().sql().equals("FLOAT") && keys.contains("-" + c.name()));
    List<String> order = new ArrayList<>();
    for (int i = 1 + random.nextInt(3); i > 0; i--) {
      order.add(key(unused.remove(0)) + direction());
    }
    if (totalOrder) {
      order.add("id" + direction());
    }
    return (partition.isEmpty() ? "" : "PARTITION BY " + join(partition))
        + " ORDER BY "
        + join(order);
  }

  private String key(Column column) {
    return key(
        random.nextInt(4) == 0
            ? pick(random, column.type().expressions()).formatted(column.name())
            : column.name());
  }

  private String key(String expression) {
    keys.add(expression);
    return expression;
  }

  private String direction() {
    return pick(random, List.of("", " ASC", " DESC", " DESC"))
        + pick(random, List.of("", " NULLS FIRST", " NULLS LAST"));
  }

  private String bound() {
    return pick(random, BOUNDS)
        .replaceAll("\\bN\\b", "" + pick(random, List.of(1, 2, 3, 4, 4, 10, 40)))
        .replaceAll("\\bR\\b", "r");
  }

  /** Where row_number chooses among ties, only the keys are compared, and that rows are whole. */
  private void chooseOutputs() {
    if (function.equals("row_number") && !totalOrder) {
      outputs.addAll(keys);
      outputs.add("tag = concat('t', id)");
      return;
    }
    outputs.add("id");
    columns.stream().filter(c -> random.nextInt(3) > 0).forEach(c -> outputs.add(c.name()));
    if (random.nextInt(5) == 0) {
      filter += " AND (o0 % 2 = 0 OR o0 > 100)";
    }
    if (random.nextInt(5) == 0) {
      outputs.add(
          pick(
                  random,
                  totalOrder
                      ? List.of(
                          "row_number() OVER (%s)",
                          "lag(id) OVER (%s)",
                          "sum(id) OVER (%s ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)")
                      : List.of("rank() OVER (%s)", "dense_rank() OVER (%s)"))
              .formatted(window));
    }
  }

  /** Now and then adds something that would show dropped rows. */
  private boolean spoil(int spoiler) {
    switch (spoiler) {
      case 1 -> outputs.add("count(*) OVER (%s)".formatted(window));
      case 2 -> outputs.add("cume_dist() OVER (%s)".formatted(window));
      case 3 -> filter = "(" + filter + ") OR r % 50 = 0";
      case 4 -> filter = "r NOT BETWEEN 2 AND 100";
      case 5, 6 -> {
        if (!totalOrder) {
          return false;
        }
        outputs.add((spoiler == 5 ? "lead(id)" : "ntile(3)") + " OVER (%s)".formatted(window));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private String statement() {
    String top = "SELECT * FROM (%s) w WHERE %s".formatted(ranked(), filter);
    return switch (random.nextInt(12)) {
      case 0 -> "WITH w AS (%s) SELECT * FROM w WHERE %s".formatted(ranked(), filter);
      case 1 -> {
        setup.add("CREATE OR REPLACE VIEW w AS " + ranked());
        yield "SELECT * FROM w WHERE " + filter;
      }
      case 2 -> {
        needsCbo = true;
        yield ranked() + " QUALIFY " + filter.replaceAll("\\br\\b", rank()).replace("o0", "id");
      }
      case 3 ->
          "SELECT %s FROM (%s) a UNION ALL SELECT tag FROM t WHERE id < 3".formatted(line(), top);
      case 4 -> {
        setup.add("INSERT OVERWRITE TABLE first_sink SELECT %s FROM (%s) a".formatted(line(), top));
        yield "SELECT * FROM first_sink";
      }
      case 5 -> multiInsert(bound());
      default -> top;
    };
  }

  private String multiInsert(String secondFilter) {
    setup.add(
        "FROM (%1$s) w INSERT OVERWRITE TABLE first_sink SELECT %2$s WHERE %3$s"
                .formatted(ranked(), line(), filter)
            + " INSERT OVERWRITE TABLE second_sink SELECT concat('second ', %s) WHERE %s"
                .formatted(line(), secondFilter));
    return "SELECT * FROM first_sink UNION ALL SELECT * FROM second_sink";
  }

  /** A row as one text. It uses every output, or Hive would prune a function from the window. */
  private String line() {
    List<String> cells = new ArrayList<>(List.of("r"));
    for (int i = 0; i < outputs.size(); i++) {
      cells.add("hash(o" + i + ")");
    }
    return "concat(" + String.join(", ' ', ", cells) + ")";
  }

  private String ranked() {
    List<String> named = new ArrayList<>();
    outputs.forEach(output -> named.add(output + " AS o" + named.size()));
    return "SELECT %s, %s AS r FROM %s".formatted(join(named), rank(), source);
  }

  private String rank() {
    return "%s() OVER (%s)".formatted(function, window);
  }

  private static String join(List<String> parts) {
    return String.join(", ", parts);
  }

  @Override
  public String toString() {
    return String.join("; ", setup) + (setup.isEmpty() ? "" : "; ") + select;
  }
}
