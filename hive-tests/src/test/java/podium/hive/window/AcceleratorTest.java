package podium.hive.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.Property;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import podium.hive.testing.TestHive;

/** Which plans the hook takes, what it says of the others, and the operator at its limits. */
class AcceleratorTest {
  private static final int ROWS = 40_000;
  private static final String HIVES_PUSHDOWNS =
      "SET hive.optimize.topnkey=true; SET hive.limit.pushdown.memory.usage=0.1";
  private static final List<String> LOG = new CopyOnWriteArrayList<>();
  private static final AbstractAppender APPENDER =
      new AbstractAppender("accelerator", null, null, true, Property.EMPTY_ARRAY) {
        @Override
        public void append(LogEvent event) {
          LOG.add(event.getMessage().getFormattedMessage());
        }
      };
  private static TestHive hive;

  @BeforeAll
  static void load() throws SQLException {
    hive = TestHive.open();
    hive.execute(
        """
        CREATE TABLE t STORED AS ORC AS
        SELECT id, CAST(id %% 100 AS STRING) AS g, CAST(id * 7919 %% 1009 AS STRING) AS v
        FROM (SELECT posexplode(split(space(%d), ' ')) AS (id, blank)) ids WHERE id < %1$d;
        SET hive.explain.user=false
        """
            .formatted(ROWS));
    hive.execute(JobCounters.INSTALL);
    Configurator.setLevel(Accelerator.class.getName(), Level.INFO);
    APPENDER.start();
    ((Logger) LogManager.getLogger(Accelerator.class)).addAppender(APPENDER);
  }

  @AfterAll
  static void close() throws SQLException {
    ((Logger) LogManager.getLogger(Accelerator.class)).removeAppender(APPENDER);
    hive.close();
  }

  @BeforeEach
  void resetSettings() throws SQLException {
    hive.execute(
        """
        SET podium.accelerate=true; SET podium.accelerate.memory=0; SET hive.cbo.enable=true;
        SET hive.optimize.topnkey=false; SET hive.limit.pushdown.memory.usage=0;
        SET hive.vectorized.execution.enabled=true
        """);
    LOG.clear();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          row_number() | r < 5                 | row_number <= 4
          row_number() | 1 = r                 | row_number <= 1
          row_number() | r <=> 2               | row_number <= 2
          rank()       | 5 > r AND id % 2 = 0  | rank <= 4
          rank()       | r < 4.5               | rank <= 4
          rank()       | r <= 4.9D             | rank <= 4
          rank()       | r <= 4L               | rank <= 4
          dense_rank() | r BETWEEN 2 AND 7     | dense_rank <= 7
          dense_rank() | r BETWEEN 2 AND 2     | dense_rank <= 2
          dense_rank() | r IN (3, 9, 1)        | dense_rank <= 9
          dense_rank() | r <= 8 AND r < 4      | dense_rank <= 3
          """)
  void readsTheLimit(String function, String filter, String limit) throws SQLException {
    for (boolean cbo : new boolean[] {true, false}) {
      hive.execute("SET hive.cbo.enable=" + cbo);
      assertThat(hive.text("EXPLAIN " + query(function + " OVER w AS r", filter)))
          .contains("keep: " + limit + "\n");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count(*) OVER w          | r <= 4                    | count may see later rows
          lead(id) OVER w          | r <= 4                    | lead may see later rows
          ntile(2) OVER w          | r <= 4                    | ntile may see later rows
          percent_rank() OVER w    | r <= 4                    | percent_rank may see later rows
          id + 1                   | r <= 4 OR id = 7          | no filter keeps a rank below a constant
          id + 1                   | r > 4                     | no filter keeps a rank below a constant
          id + 1                   | r NOT BETWEEN 2 AND 4     | no filter keeps a rank below a constant
          id + 1                   | r <= id                   | no filter keeps a rank below a constant
          id + 1                   | CAST(r AS TINYINT) < 4    | no filter keeps a rank below a constant
          id + 1                   | rand(1) + r <= 4          | an expression is not deterministic
          """)
  void saysWhyItLeavesAWindowAlone(String column, String filter, String reason)
      throws SQLException {
    assertLeftAlone(query("row_number() OVER w AS r, " + column + " AS other", filter), reason);
  }

  @Test
  void leavesAloneAWindowWithASecondConsumer() throws SQLException {
    hive.execute("CREATE TABLE few (id INT); CREATE TABLE many (r INT)");

    assertLeftAlone(
        """
        FROM (SELECT id, row_number() OVER (PARTITION BY g ORDER BY v) AS r FROM t) ranked
        INSERT INTO few SELECT id WHERE r <= 4
        INSERT INTO many SELECT r""",
        "a second consumer sees every row");
  }

  @Test
  void leavesAloneAKeyThatItCannotOrder() throws SQLException {
    assertLeftAlone(
        query("row_number() OVER (PARTITION BY g ORDER BY array(id, 1)) AS r", "r = 1"),
        "a key is of type array<int>");
  }

  /** The vectorized window restarts its count where two DOUBLEs round to one FLOAT. */
  @Test
  void leavesAloneAKeyThatHiveComparesInTwoWays() throws SQLException {
    assertLeftAlone(
        query("rank() OVER (PARTITION BY CAST(id / 7 AS FLOAT) ORDER BY v) AS r", "r = 1"),
        "a partition key is a computed FLOAT, which Hive's window compares as a DOUBLE");
  }

  @Test
  void takesEachOfTwoWindowsOverOneScan() throws SQLException {
    String query =
        """
        SELECT a.r, a.id, b.id
        FROM (SELECT id, row_number() OVER (ORDER BY id) AS r FROM t) a
        JOIN (SELECT id, row_number() OVER (ORDER BY id DESC) AS r FROM t) b ON a.r = b.r
        WHERE a.r <= 2 AND b.r <= 2""";

    assertThat(hive.lines(query))
        .containsExactlyInAnyOrder("1|0|" + (ROWS - 1), "2|1|" + (ROWS - 2));
    assertThat(JobCounters.get("PODIUM_ROWS_OUT")).as("%s", LOG).isEqualTo(4);
  }

  /** With Hive's defaults, a computed partition key makes its own operator drop whole groups. */
  @Test
  void mendsHivesOwnPushdown() throws SQLException {
    String query =
        """
        SELECT u, id FROM (
          SELECT u, id, rank() OVER (PARTITION BY u ORDER BY score DESC) AS r
          FROM (SELECT CAST(g AS INT) AS u, CAST(v AS DOUBLE) AS score, id FROM t) typed
        ) ranked WHERE r <= 4""";
    List<String> right = hive.execute("SET podium.accelerate=false").lines(query);
    assertThat(hive.execute(HIVES_PUSHDOWNS).lines(query)).hasSizeLessThan(right.size());

    assertThat(hive.execute("SET podium.accelerate=true").lines(query))
        .containsExactlyInAnyOrderElementsOf(right);
    assertThat(JobCounters.operators()).contains("PODIUM").doesNotContain("TNK");
  }

  @Test
  void replacesTheCopiesOfHivesOperatorButNotThoseOfALimit() throws SQLException {
    String query =
        """
        SELECT * FROM (
          SELECT g, v, rank() OVER (PARTITION BY g ORDER BY v) AS r
          FROM (SELECT g, v FROM (SELECT * FROM t ORDER BY id LIMIT 77) few GROUP BY g, v) pairs
        ) ranked WHERE r <= 4""";
    hive.execute(HIVES_PUSHDOWNS + "; SET podium.accelerate=false");
    assertThat(hive.text("EXPLAIN " + query)).contains("top n: 77", "top n: 5");

    assertThat(hive.execute("SET podium.accelerate=true").text("EXPLAIN " + query))
        .contains("top n: 77", "keep: rank <= 4")
        .doesNotContain("top n: 5");
  }

  /** Without row 2 between them, Hive's row-mode window would give rows 1 and 3 the same rank. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void doesNotBringTwoZerosTogether(boolean vectorized) throws SQLException {
    hive.execute(
        """
        CREATE TABLE IF NOT EXISTS zeros STORED AS ORC AS
        SELECT id, CAST(x AS DOUBLE) AS x, y
        FROM (SELECT stack(4, 1, '0.0', 1, 2, '0.0', 2, 4, '-1', 1, 3, '-0.0', 1) AS (id, x, y)) s;
        SET hive.vectorized.execution.ptf.enabled=false;
        SET hive.vectorized.execution.enabled=%s
        """
            .formatted(vectorized));

    assertThat(
            hive.lines(
                "SELECT id FROM (SELECT id, rank() OVER (ORDER BY x DESC, y) AS r FROM zeros) z"
                    + " WHERE r = 1"))
        .containsExactly("1");
    assertThat(JobCounters.get("PODIUM_ROWS_OUT")).isEqualTo(4);
    hive.execute("SET hive.vectorized.execution.ptf.enabled=true");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void forwardsWhenMemoryIsFullAndStepsAsideWhenThatDropsNothing(boolean vectorized)
      throws SQLException {
    hive.execute("SET hive.vectorized.execution.enabled=" + vectorized);
    hive.execute("SET podium.accelerate.memory=100k");
    String count =
        "SELECT count(*), sum(id) FROM (SELECT id, row_number() OVER (PARTITION BY %s ORDER BY id)"
            + " AS r FROM t) ranked WHERE r = 1";

    // Runs of ten rows: every round pays, and a group may be cut in two by each.
    assertThat(hive.lines(count.formatted("id DIV 10"))).containsExactly("4000|79980000");
    long flushes = JobCounters.get("PODIUM_FLUSHES");
    assertThat(flushes).isGreaterThan(3);
    assertThat(JobCounters.shuffled()).isBetween(4000L, 4000 + flushes);

    assertThat(hive.lines(count.formatted("-id"))).containsExactly("40000|799980000");
    assertThat(JobCounters.get("PODIUM_FLUSHES")).isBetween(1L, 5L);
  }

  /** Whether it is padding depends on Hive's mode, so only Hive can place such a row. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void dropsNoRowWhoseCharKeyHoldsANul(boolean vectorized) throws SQLException {
    hive.execute(
        """
        SET hive.vectorized.execution.enabled=%s;
        CREATE TABLE IF NOT EXISTS chars STORED AS ORC AS
        SELECT id, CAST(decode(unhex(if(id < 5, '61', '6100')), 'UTF-8') AS CHAR(4)) AS c
        FROM t WHERE id < 100"""
            .formatted(vectorized));

    hive.lines(
        "SELECT id FROM (SELECT id, rank() OVER (ORDER BY c, id) r FROM chars) w WHERE r = 1");

    assertThat(JobCounters.get("PODIUM_ROWS_OUT")).isGreaterThan(95);
  }

  @Test
  void sendsEqualBinaryKeysToOneReducer() throws SQLException {
    hive.execute(
        """
        CREATE TABLE bytes AS SELECT id, unhex(repeat('01', id % 20 + 1)) AS b FROM t WHERE id < 2000;
        SET hive.vectorized.execution.enabled=false; SET podium.accelerate.memory=2k;
        SET mapreduce.job.reduces=3""");

    List<String> firsts =
        hive.lines(
            "SELECT count(*), sum(id) FROM (SELECT id, row_number() OVER (PARTITION BY b ORDER BY id) r"
                + " FROM bytes) w WHERE r = 1");

    hive.execute("SET mapreduce.job.reduces=-1");
    assertThat(firsts).containsExactly("20|190");
  }

  @Test
  void splicesAPreparedStatementOnce() throws SQLException {
    hive.execute(
        """
        PREPARE top FROM SELECT count(*), sum(id)
        FROM (SELECT id, row_number() OVER (PARTITION BY g ORDER BY id) AS r FROM t WHERE id >= ?) ranked
        WHERE r = 1""");

    assertThat(hive.lines("EXECUTE top USING 100")).containsExactly("100|14950");
    assertThat(JobCounters.operators()).containsOnlyOnce("PODIUM");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      delimiter = '|',
      value = {
        "podium.accelerate=no | podium.accelerate must be true or false, but is 'no'",
        "podium.accelerate.memory=lots | podium.accelerate.memory must be a size such as 256m, but is 'lots'"
      })
  void refusesAWrongSetting(String setting, String message) throws SQLException {
    hive.execute("SET " + setting);

    assertThatThrownBy(() -> hive.text("EXPLAIN " + query("rank() OVER w AS r", "r = 1")))
        .hasMessageContaining(message);
    assertThat(hive.lines("SELECT 1")).containsExactly("1");
  }

  private static void assertLeftAlone(String query, String reason) throws SQLException {
    assertThat(hive.text("EXPLAIN " + query)).contains("PTF Operator").doesNotContain("Podium");
    assertThat(LOG).containsExactly("Podium leaves the window in Reducer 2 alone: " + reason);
  }

  private static String query(String columns, String filter) {
    return "SELECT * FROM (SELECT id, %s FROM t WINDOW w AS (PARTITION BY g ORDER BY v)) ranked WHERE %s"
        .formatted(columns, filter);
  }
}
