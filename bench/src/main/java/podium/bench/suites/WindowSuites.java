package podium.bench.suites;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.SplittableRandom;
import podium.bench.Answer;
import podium.bench.Bench;
import podium.bench.data.Events;
import podium.bench.data.OrcRows;

/**
 * The accelerator and {@code top_n} on ORC, where reading is cheap and ranking is the cost. Each
 * query ends in a count and a checksum, so that fetching millions of rows is not what is timed.
 */
public final class WindowSuites {
  private static final String RATINGS =
      "id INT, user_id INT, device_id INT, item_id INT, rating DOUBLE, rated_at BIGINT, same INT";
  private static final String BEST = "ORDER BY rating DESC, rated_at DESC, item_id";
  private static final String RATING = "user_id, item_id, rating, rated_at";

  /** No worse than 10% slower. */
  private static final double NO_LOSS = 0.91;

  private WindowSuites() {}

  /** The queries that the accelerator is for. */
  public static void window(Bench bench) throws Exception {
    Connection session = ratings(bench);
    race(
        bench,
        session,
        String.format("Top 4 of %,d groups, from ORC", bench.events().users()),
        8,
        top(RATING, "row_number() OVER (PARTITION BY user_id " + BEST + ")", 4));
    race(
        bench,
        session,
        String.format("The latest row of %,d groups, from ORC", devices(bench.events())),
        3,
        top(
            "device_id, item_id, rating, rated_at",
            "row_number() OVER (PARTITION BY device_id ORDER BY rated_at DESC, item_id, rating)",
            1));
  }

  /** Every row is a group of its own. */
  public static void unique(Bench bench) throws Exception {
    adverse(bench, "All keys unique", "row_number() OVER (PARTITION BY id " + BEST + ")", 4);
  }

  /** N is greater than nearly every group. */
  public static void deep(Bench bench) throws Exception {
    adverse(bench, "N = 10,000", "row_number() OVER (PARTITION BY user_id " + BEST + ")", 10_000);
  }

  /** Every row has rank 1. */
  public static void tied(Bench bench) throws Exception {
    adverse(bench, "All rows tied", "rank() OVER (PARTITION BY user_id ORDER BY same)", 4);
  }

  /** Every row displaces an earlier one. */
  public static void rising(Bench bench) throws Exception {
    adverse(
        bench,
        "Input in rising order",
        "row_number() OVER (PARTITION BY user_id ORDER BY id DESC)",
        4);
  }

  /** Long rows, which fill memory quickly and of which none can be dropped. */
  public static void wide(Bench bench) throws Exception {
    int rows = Math.max(1, bench.events().count() / 25);
    String columns = "id INT, rating INT, review STRING";
    Path folder =
        bench.kept(
            "orc-wide-" + rows,
            file -> {
              SplittableRandom random = new SplittableRandom(1);
              try (OrcRows out = new OrcRows(file, columns)) {
                for (int id = 0; id < rows; id++) {
                  out.add(id)
                      .add(random.nextInt(5))
                      .add("%08x".formatted(random.nextInt()).repeat(256));
                }
              }
            });
    race(
        bench,
        table(bench, columns, folder),
        String.format("%,d rows of 2 KB, all keys unique", rows),
        NO_LOSS,
        top("id, review", "row_number() OVER (PARTITION BY id ORDER BY rating DESC)", 4));
  }

  /** Hivemall's functions take one key, so for them rating and time share a number. */
  public static void aggregate(Bench bench) throws Exception {
    Connection session = ratings(bench);
    String scores = "SELECT user_id, item_id, rating * 1e10 + rated_at AS score FROM t";
    String checksum = "SELECT count(*), sum(hash(user_id, place, item_id)) FROM (%s) placed";
    String exploded =
        checksum.formatted(
            "SELECT user_id, position + 1 AS place, item_id"
                + " FROM (SELECT user_id, %s AS items FROM (%s) scores GROUP BY user_id) lists"
                + " LATERAL VIEW posexplode(items) item AS position, item_id");
    String topN =
        exploded.formatted(
            "top_n(4, item_id, rating, 'desc', rated_at, 'desc')", "SELECT * FROM t");
    String lists =
        "SELECT count(*), sum(hash(items)) FROM (SELECT %s AS items FROM t GROUP BY user_id) lists";
    bench
        .stock(
            session,
            """
            CREATE TEMPORARY FUNCTION each_top_k AS 'hivemall.tools.EachTopKUDTF';
            CREATE TEMPORARY FUNCTION to_ordered_list AS 'hivemall.tools.list.UDAFToOrderedList'
            """)
        .run();
    bench
        .race(String.format("Top 4 of %,d groups from ORC, by a function", bench.events().users()))
        .baseline(
            "Hivemall: each_top_k",
            bench.stock(
                session,
                "SET hive.remove.orderby.in.subquery=false;"
                    + checksum.formatted(
                        "SELECT each_top_k(4, user_id, score, user_id, item_id)"
                            + " AS (place, score, user_id, item_id)"
                            + " FROM (%s CLUSTER BY user_id) scores".formatted(scores))))
        .baseline(
            "Hivemall: to_ordered_list",
            bench.stock(
                session, exploded.formatted("to_ordered_list(item_id, score, '-k 4')", scores)))
        .contestant("Podium: top_n", bench.accelerated(session, topN))
        .target(3, "Hivemall")
        .peer("Podium: top_n, no hook", bench.stock(session, topN))
        .target(3, "Hivemall")
        .run();
    String rowMode =
        "SET hive.vectorized.execution.enabled=false; %s; SET hive.vectorized.execution.enabled=true";
    String score = "rating * 1e10 + rated_at + item_id";
    bench
        .race("What Hive's row mode costs any aggregate, from ORC")
        .peer(
            "Hive: max by group",
            bench.stock(
                session,
                rowMode.formatted(
                    "SELECT max(best) FROM (SELECT max(%s) AS best FROM t GROUP BY user_id) users"
                        .formatted(score))))
        .peer(
            "Hive: max, no groups",
            bench.stock(session, rowMode.formatted("SELECT max(%s) FROM t".formatted(score))))
        .run();
    bench
        .race("Each group's items in order, from ORC")
        .baseline(
            "Hivemall: to_ordered_list",
            bench.stock(session, lists.formatted("to_ordered_list(item_id, id)")))
        .peer(
            "Podium: sorted_list",
            bench.stock(session, lists.formatted("sorted_list(item_id, id)")))
        .run();
  }

  /** Five times as many rows, to be run in a small heap. The answers are known by arithmetic. */
  public static void memory(Bench bench) throws Exception {
    long groups = bench.events().count();
    long rows = 5 * groups;
    String columns = "id BIGINT, user_id BIGINT, same INT";
    Path folder =
        bench.kept(
            "orc-memory-" + rows,
            file -> {
              try (OrcRows out = new OrcRows(file, columns)) {
                for (long id = 0; id < rows; id++) {
                  // A prime above any count of groups, so each fifth of the rows has every group
                  // once.
                  out.add(id).add(id % groups * 2_147_483_647L % groups).add(1);
                }
              }
            });
    Connection session = table(bench, columns, folder);
    String sum =
        "SELECT count(*), sum(id) FROM (SELECT id, %s AS place FROM t) r WHERE place <= %d";
    String latest = "row_number() OVER (PARTITION BY %s ORDER BY id DESC)";
    lastRows(
        bench,
        session,
        groups + " groups",
        rows,
        groups,
        sum.formatted(latest.formatted("user_id"), 1));
    lastRows(bench, session, "one group", rows, 4, sum.formatted(latest.formatted("same"), 4));
    lastRows(
        bench,
        session,
        "one group, all tied",
        rows,
        rows,
        sum.formatted("rank() OVER (ORDER BY same)", 4));
  }

  /** Runs a query that must give the count and the sum of the last {@code kept} ids. */
  private static void lastRows(
      Bench bench, Connection session, String shape, long rows, long kept, String query)
      throws Exception {
    Answer expected = Answer.anyOrder();
    expected.add(kept + "\t" + kept * (2 * rows - kept - 1) / 2 + "\t");
    bench
        .race(String.format("%,d rows in %s", rows, shape))
        .contestant("Arithmetic", () -> () -> expected)
        .contestant("Podium", bench.accelerated(session, query))
        .run();
  }

  private static void adverse(Bench bench, String title, String function, int n) throws Exception {
    race(bench, ratings(bench), title, NO_LOSS, top(RATING, function, n));
  }

  private static void race(
      Bench bench, Connection session, String title, double target, String query) throws Exception {
    bench
        .race(title)
        .quickBaseline("Hive", bench.stock(session, query))
        .contestant("Podium", bench.accelerated(session, query))
        .target(target, "Hive")
        .run();
  }

  private static String top(String columns, String function, int n) {
    return """
        SELECT count(*), sum(hash(place, %1$s))
        FROM (SELECT %1$s, %2$s AS place FROM t) placed
        WHERE place <= %3$d"""
        .formatted(columns, function, n);
  }

  private static int devices(Events events) {
    return Math.max(1, events.count() / 10);
  }

  private static Connection ratings(Bench bench) throws IOException, SQLException {
    Events events = bench.events();
    Path folder =
        bench.kept(
            "orc-" + events.name(),
            file -> {
              SplittableRandom random = new SplittableRandom(1);
              int[] id = {0};
              try (OrcRows out = new OrcRows(file, RATINGS)) {
                events.forEach(
                    (user, item, stars, time) -> {
                      out.add(id[0]++).add(user).add(random.nextInt(devices(events)));
                      out.add(item).add(stars).add(time).add(1);
                    });
              }
            });
    return table(bench, RATINGS, folder);
  }

  private static Connection table(Bench bench, String columns, Path folder)
      throws IOException, SQLException {
    return bench.session(
        "CREATE TEMPORARY EXTERNAL TABLE t (%s) STORED AS ORC LOCATION '${hivevar:input}'"
            .formatted(columns),
        Map.of("input", folder));
  }
}
