package podium.read.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Frames;
import podium.read.Samples;

/** One reader, never made anew, against Gson in strict mode. */
class JsonAgreementTest {
  private static final List<String> KEYS =
      List.of("a", "rating", "é", "😀", "a long key of a record");
  private static final String[] PIECES = {
    "x",
    "plain text ",
    "é",
    "电",
    "😀",
    "\\n",
    "\\\"",
    "\\\\",
    "\\/",
    "\\u00e9",
    "\\ud83d\\ude00",
    "{"
  };
  private static final String[] ATOMS = {
    "0", "-0", "12", "-3.25", "1e5", "2.5E-3", "123456789012345678901234", "true", "false", "null"
  };
  private static final byte[] DAMAGE = "{}[]\",:\\0-+.eu \t\0/'#N".getBytes(UTF_8);

  private static final Pattern HALF_PAIR = Pattern.compile("\\\\ud[89a-fA-F]");

  private final Random random = new Random(20);
  private final JsonFields fields =
      new JsonFields(
          KEYS.size(),
          IntStream.range(0, KEYS.size())
              .mapToObj(i -> new FieldRule(i, 0, KEYS.get(i), UnaryOperator.identity()))
              .toList());

  @Test
  void agreesOnGeneratedAndDamagedRecords() {
    int accepted = 0;
    int rounds = 40_000;
    for (int i = 0; i < rounds; i++) {
      byte[] record = object(0).getBytes(UTF_8);
      for (int damages = i % 3; damages > 0 && record.length > 0; damages--) {
        record = damage(record);
      }
      accepted += agree(record) ? 1 : 0;
    }
    assertThat(accepted).isBetween(rounds / 3, 2 * rounds / 3);
  }

  /** Records in a steady order pass their keys unparsed, which must hide no damage. */
  @Test
  void agreesOnDamagedCopiesOfOneRecord() {
    for (String gap : List.of("", " ")) {
      String text = "{_'%s':_'x',_'%s':_12.5,_'unread':_'y',_'%s':_0,_'count':_7";
      text += ",_'t':_true,_'f':_false,_'n':_null,_'list':_[1,2],_'inner':_{'k':-1}}";
      List<String> keys = gap.isEmpty() ? KEYS : KEYS.subList(2, 5);
      byte[] sound =
          text.formatted(keys.toArray()).replace("_", gap).replace('\'', '"').getBytes(UTF_8);
      for (int i = 0; i < 10_000; i++) {
        assertThat(agree(sound)).isTrue();
        agree(damage(sound));
      }
    }
  }

  /** Long texts are passed a block at a time, and escapes lie across its words and its ends. */
  @Test
  void agreesOnLongTextsFullOfEscapes() {
    String[] pieces = {"\\\"", "\\n", "\\\\", "n", "]", "\\t", "é", "ܢ", "word ", "several words "};
    int accepted = 0;
    int rounds = 6_000;
    for (int i = 0; i < rounds; i++) {
      Object[] texts = new Object[3];
      Arrays.setAll(texts, k -> text(pieces, random.nextInt(random.nextBoolean() ? 40 : 900)));
      byte[] record = "{\"x\":%s,\"a\":1,\"y\":[%s,%s],\"é\":2}".formatted(texts).getBytes(UTF_8);
      accepted += agree(i % 2 == 0 ? record : damage(record)) ? 1 : 0;
    }
    assertThat(accepted).isBetween(rounds / 2, rounds * 9 / 10);
  }

  @Test
  void acceptsAllValidJsonAsAValue() throws IOException {
    try (Stream<Path> files = Files.list(Samples.publicData("json-accept"))) {
      List<Path> cases = files.filter(file -> file.toString().endsWith(".json")).toList();
      assertThat(cases).hasSizeGreaterThan(90);
      for (Path file : cases) {
        String value = Files.readString(file);
        byte[] record = ("{\"a\":" + value + ",\"unread\":" + value + "}").getBytes(UTF_8);
        assertThat(agree(record)).as(file.toString()).isTrue();
      }
    }
  }

  private boolean agree(byte[] record) {
    String shown = new String(record, UTF_8);
    JsonObject expected = reference(record);
    // Between other bytes, as in a buffer: the reader must not look at them.
    byte[] buffer = new byte[record.length + 40];
    Arrays.fill(buffer, (byte) (random.nextBoolean() ? '"' : '}'));
    System.arraycopy(record, 0, buffer, 3, record.length);
    Frames frame = Frames.none();
    frame.bytes = buffer;
    frame.start = 3;
    frame.end = 3 + record.length;
    Cell[] cells;
    try {
      cells = fields.read(frame);
    } catch (BadValueException e) {
      assertThat(expected).as("%s: %s", shown, e.reason()).isNull();
      return false;
    }
    if (expected == null && HALF_PAIR.matcher(shown.replace("\\ud83d\\ude00", "")).find()) {
      return false; // Half a surrogate pair is sound syntax where it is not read; Gson reads all.
    }
    assertThat(expected).as(shown).isNotNull();
    for (int i = 0; i < KEYS.size(); i++) {
      Cell cell = cells[i];
      JsonElement found =
          switch (cell.kind) {
            case ABSENT -> null;
            case TEXT -> new JsonPrimitive(cell.text());
            default -> JsonParser.parseString(cell.text());
          };
      assertThat(String.valueOf(found)).as(shown).isEqualTo("" + expected.get(KEYS.get(i)));
    }
    return true;
  }

  private static JsonObject reference(byte[] record) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(record)).toString();
      JsonReader reader = new JsonReader(new StringReader(text));
      reader.setStrictness(Strictness.STRICT);
      JsonElement value = new Gson().getAdapter(JsonElement.class).read(reader);
      return reader.peek() == JsonToken.END_DOCUMENT ? value.getAsJsonObject() : null;
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  private byte[] damage(byte[] record) {
    int at = random.nextInt(record.length);
    byte other =
        random.nextInt(8) == 0 ? (byte) random.nextInt(256) : DAMAGE[random.nextInt(DAMAGE.length)];
    ByteBuffer damaged = ByteBuffer.allocate(record.length + 1).put(record, 0, at);
    switch (random.nextInt(4)) {
      case 0 -> damaged.put(other).put(record, at, record.length - at);
      case 1 -> damaged.put(other).put(record, at + 1, record.length - at - 1);
      case 2 -> damaged.put(record, at + 1, record.length - at - 1);
      default -> {}
    }
    return Arrays.copyOf(damaged.array(), damaged.position());
  }

  private String object(int depth) {
    return Stream.generate(() -> blank() + key() + blank() + ":" + value(depth + 1))
        .limit(random.nextInt(5))
        .collect(Collectors.joining(",", "{", blank() + "}"));
  }

  private String key() {
    return random.nextInt(4) == 0 ? string() : '"' + KEYS.get(random.nextInt(KEYS.size())) + '"';
  }

  private String value(int depth) {
    String value =
        switch (random.nextInt(depth > 2 ? 4 : 6)) {
          case 0, 1 -> string();
          case 2, 3 -> ATOMS[random.nextInt(ATOMS.length)];
          case 4 -> object(depth);
          default ->
              Stream.generate(() -> value(depth + 1))
                  .limit(random.nextInt(3))
                  .collect(Collectors.joining(",", "[", "]"));
        };
    return blank() + value + blank();
  }

  private String string() {
    return text(PIECES, random.nextInt(4));
  }

  private String text(String[] pieces, int count) {
    return Stream.generate(() -> pieces[random.nextInt(pieces.length)])
        .limit(count)
        .collect(Collectors.joining("", "\"", "\""));
  }

  private String blank() {
    return random.nextInt(6) == 0 ? (random.nextBoolean() ? " " : " \t") : "";
  }
}
