package podium.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import podium.rank.Sample.Arrival;

class BestRowsTest {
  @ParameterizedTest
  @EnumSource
  void isRightAfterEveryOffer(Ties ties) {
    sweep(
        40,
        (limit, samples) -> {
          BestRows rows = new BestRows(new Ranking(limit, ties));
          for (int i = 0; i < samples.size(); i++) {
            rows.offer(samples.get(i).key(), samples.get(i)::writeTo);
            assertThat(ranked(rows))
                .isEqualTo(Sample.expected(samples.subList(0, i + 1), limit, ties));
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void isRightOnLongInput(Ties ties) {
    sweep(
        6000,
        (limit, samples) ->
            assertThat(ranked(fill(new Ranking(limit, ties), samples)))
                .isEqualTo(Sample.expected(samples, limit, ties)));
  }

  @ParameterizedTest
  @EnumSource
  void mergesPartialsIntoTheSameAnswer(Ties ties) {
    sweep(
        300,
        (limit, samples) -> {
          Ranking ranking = new Ranking(limit, ties);
          BestRows merged = new BestRows(ranking);
          int[] cuts = {0, 0, 1, 100, 300};
          for (int i = 1; i < cuts.length; i++) {
            byte[] partial = fill(ranking, samples.subList(cuts[i - 1], cuts[i])).toBytes();
            merged.merge(partial, 0, partial.length);
          }
          assertThat(ranked(merged)).isEqualTo(Sample.expected(samples, limit, ties));
        });
  }

  @Test
  void doesNotWriteARowThatLoses() {
    BestRows rows = fill(new Ranking(4, Ties.ROW_NUMBER), samples(4, Arrival.EQUAL));
    Sample worse = new Sample(9, 0, 0, "");
    List<String> written = new ArrayList<>();

    assertThat(mayKeep(rows, worse)).isFalse();
    assertThat(rows.offer(worse.key(), out -> written.add("worse"))).isFalse();
    assertThat(rows.offer(new Sample(9, 1, 1, "").key(), out -> written.add("tied"))).isFalse();
    assertThat(written).isEmpty();
  }

  @Test
  void staysWithinTheSizeThatItForesees() {
    for (int limit : new int[] {1, 4, 100, 5000}) {
      BestRows rows = new BestRows(new Ranking(limit, Ties.ROW_NUMBER));
      long foreseen = 0;
      for (Sample sample : samples(30_000, Arrival.RISING)) {
        rows.offer(sample.key(), out -> out.add(sample.id()));
        foreseen = foreseen == 0 ? rows.fullSizeInBytes() : foreseen;
      }
      long fiveWordsARow = limit * 5L * Long.BYTES;
      assertThat(rows.sizeInBytes()).isBetween(fiveWordsARow, foreseen * 5 / 4);
      assertThat(foreseen).isLessThan(100 + 2 * fiveWordsARow);
    }
  }

  @Test
  void refusesALimitBelowOne() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Ranking(0, Ties.RANK))
        .withMessage("n must be at least 1, but is 0");
  }

  private static void sweep(int count, BiConsumer<Integer, List<Sample>> check) {
    for (int limit : new int[] {1, 2, 4, 9, 100, 3000, Ranking.ALL}) {
      for (Arrival arrival : Arrival.values()) {
        check.accept(limit, samples(count, arrival));
      }
    }
  }

  private static List<Sample> samples(int count, Arrival arrival) {
    return Sample.generate(count, arrival, new Random(count));
  }

  private static BestRows fill(Ranking ranking, List<Sample> samples) {
    BestRows rows = new BestRows(ranking);
    for (Sample sample : samples) {
      if (mayKeep(rows, sample)) {
        rows.offer(sample.key(), sample::writeTo);
      }
    }
    return rows;
  }

  private static List<String> ranked(BestRows rows) {
    List<String> ranked = new ArrayList<>();
    for (RankedRows cursor = rows.ranked(); cursor.next(); ) {
      ranked.add(cursor.rank() + ":" + cursor.payload().next());
    }
    return ranked;
  }

  private static boolean mayKeep(BestRows rows, Sample sample) {
    return !BestRows.behind(sample.lead(), rows.barWord(0), rows.barWord(1));
  }
}
