package podium.cli.top;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import podium.cli.sql.Script;
import podium.hive.testing.TestHive;
import podium.hive.window.JobCounters;

class SkipBadPlanTest {
  @ParameterizedTest
  @ValueSource(strings = {"files", "each"})
  void findsTheBestAndTheBadRecordsInOneScan(String kept, @TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("a.csv"), "user,item,rating\n1,2,3\n1,4,good\n1,5,4\n");
    Script main = Script.named("top_n.sql");
    Script skipBad = TopQuery.SKIP_BAD;
    Script steps =
        main.step("choices")
            .then(skipBad.step("columns"))
            .then(skipBad.step(kept))
            .then(main.step("read"))
            .then(main.step("best"))
            .then(skipBad.step("save"));

    try (TestHive hive = TestHive.open().engine("tez").execute(JobCounters.INSTALL)) {
      steps.run(hive.connection(), Map.of("input", folder, "n", 1));

      assertThat(JobCounters.operators()).containsOnlyOnce("TS");
      assertThat(hive.lines("SELECT place, item_id FROM podium_best"))
          .containsExactlyInAnyOrder("1|5", "2|2");
      assertThat(hive.lines("SELECT position, records FROM podium_rejects"))
          .containsExactly("23|1");
    }
  }
}
