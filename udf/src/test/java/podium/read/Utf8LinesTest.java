package podium.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The lines that are known to be UTF-8, against the JDK's decoder. */
class Utf8LinesTest {
  private static final int[] BOUNDS = {0x0A, 0x41, 0x7F, 0x80, 0x9F, 0xA0, 0xBF, 0xC0, 0xC2, 0xFF};
  private static final String[] PIECES = {"plain words ", "x", "é", "я", "’", "电", "\t"};
  private static final String[] LINE_ENDS = {"\n", "\r", "\r\n"};

  @Test
  void vouchesForNoBadSequenceAtAnyPlaceInAWord() {
    Utf8Lines lines = new Utf8Lines();
    List<String> wrong = new ArrayList<>();
    for (int pair = 0x8000; pair <= 0xFFFF; pair++) {
      for (int third : BOUNDS) {
        byte[] bytes = "a".repeat(23).concat("\n").getBytes(UTF_8);
        int at = (pair + third) % 11;
        bytes[at] = (byte) (pair >> 8);
        bytes[at + 1] = (byte) pair;
        bytes[at + 2] = (byte) third;
        lines.forget();
        int end = lines.endOfLine(bytes, 0, bytes.length);
        if (end != Utf8Lines.UNKNOWN && !isUtf8(Arrays.copyOf(bytes, end))) {
          wrong.add(HexFormat.of().formatHex(bytes));
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @Test
  void noCharacterLiesAcrossALineEnd() {
    byte[] bytes = "aä\n\u0080b\nsound\n and more".getBytes(ISO_8859_1);
    Utf8Lines lines = new Utf8Lines();

    assertThat(lines.endOfLine(bytes, 0, bytes.length)).isEqualTo(Utf8Lines.UNKNOWN);
    assertThat(lines.endOfLine(bytes, 3, bytes.length)).isEqualTo(Utf8Lines.UNKNOWN);
    assertThat(lines.endOfLine(bytes, 6, bytes.length)).isEqualTo(11);
  }

  @Test
  void cutsEveryLineAndKnowsNearlyAllSoundOnes() throws IOException {
    Random random = new Random(11);
    List<byte[]> written = new ArrayList<>();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text = new StringBuilder("x");
      random
          .ints(random.nextInt(i % 200 == 0 ? 5000 : 60), 0, PIECES.length)
          .forEach(piece -> text.append(PIECES[piece]));
      byte[] line = text.toString().getBytes(UTF_8);
      if (i % 3 == 0) {
        line[random.nextInt(line.length)] =
            (byte) (random.nextInt(8) == 0 ? 12 : random.nextInt(33, 256));
      }
      written.add(line);
      file.write(line);
      file.write(LINE_ENDS[random.nextInt(LINE_ENDS.length)].getBytes(UTF_8));
    }

    int sound = 0;
    int known = 0;
    Source source = Samples.source(file.toByteArray(), Samples.options("encoding=UTF-8"));
    try (Frames lines = Lines.of(source, 0, Long.MAX_VALUE)) {
      for (byte[] line : written) {
        assertThat(lines.next()).isTrue();
        assertThat(new String(lines.bytes, lines.start, lines.end - lines.start, ISO_8859_1))
            .isEqualTo(new String(line, ISO_8859_1));
        assertThat(!lines.knownUtf8 || isUtf8(line)).isTrue();
        sound += isUtf8(line) ? 1 : 0;
        known += lines.knownUtf8 ? 1 : 0;
      }
      assertThat(lines.next()).isFalse();
    }
    assertThat(known).isGreaterThan(sound * 9 / 10);
  }

  private static boolean isUtf8(byte[] bytes) {
    return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
  }
}
