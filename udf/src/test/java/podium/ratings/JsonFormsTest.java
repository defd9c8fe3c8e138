package podium.ratings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import podium.read.Samples;
import podium.read.Utf8;

/** In these samples A and B stand for two good records, and single quotes for double ones. */
class JsonFormsTest {
  private static final String FIRST = "1|2|3|";
  private static final String SECOND = "4|5|6|";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[A,B]",
        "[A]\n[]\n[B]\n",
        "[[A],[[B]]]",
        "[A]\nB",
        "[\nA,\nB\n]\n",
        "[A,\nB]",
        "\n\n  [\n A\n]\n[\n B\n]",
        "{'count':2,'tags':['x'],'ratings':[A,B],'next':{'page':[{'n':2}]}}",
        "{'ratings':[A]}\n{'ratings':[B]}",
        "{\n'data':{\n'rows':[\nA,\nB\n]}}",
        "\uFEFF[\r\nA,\r\nB]",
        "\uFEFFA\n\uFEFFB",
        "A\n{'U_ID':'4','Movie':'5','RATE':' 6.0 ','time':null}",
        "A\n{'uid':9,'uid':4,'movie':{'$oid':'5'},'rate':{'$numberDecimal':'6'},'date':''}"
      })
  void formsGiveTheSameRatings(String text) throws IOException {
    assertThat(read(text, "")).containsExactly(FIRST, SECOND);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n \n", "[]", "[\n]", "{'ratings':[]}"})
  void emptyFormsGiveNone(String text) throws IOException {
    assertThat(read(text, "")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{'uid':", "{'uid':1,'mo", "ovie':1}", "Ratings", "[A,", "A A", "A,", "7", "{}"})
  void damagedFirstRecordIsOneBadRecord(String damaged) throws IOException {
    List<String> read = read(damaged + "\nA\nB\n", "");
    assertThat(read).hasSize(3).endsWith(FIRST, SECOND);
    assertThat(read.get(0)).startsWith("!");
  }

  @Test
  void badElementCostsOnlyItself() throws IOException {
    for (String between : List.of(",", ",\n")) {
      assertThat(read("[" + String.join(between, "A", "null", "{'uid':1}", "B") + "]", ""))
          .containsExactly(FIRST, "!the record is not a JSON object", "!no movie", SECOND);
    }
  }

  @Test
  void objectThatLacksTheWrapperIsABadRecord() throws IOException {
    assertThat(read("{'ratings':[A]}\n{'other':[B]}", "")).containsExactly(FIRST, "!no uid");
  }

  @Test
  void badSyntaxInADocumentStopsAll() {
    assertThatThrownBy(() -> read("// of today\n[\nA,\nB\n]", ""))
        .hasMessageContaining("unexpected '/'");
    assertThatThrownBy(() -> read("[\nA,\nA,\nB,\n{'uid'", "")).hasMessageContaining("ends early");
    assertThatThrownBy(() -> read("[\nA,\nA,\nA\nB\n,\n]", ""))
        .hasMessageContaining("unexpected '{'");
  }

  @Test
  void fieldsCanBeNamed() throws IOException {
    String text = "{'by':{'id':1},'on':2,'score':9,'rating':3,'date':'soon'}";
    assertThat(read(text, "user=by.id; item=2; rating=Rating; time=none")).containsExactly(FIRST);
    assertThatThrownBy(() -> read(text, "user=by.id; item=on"))
        .hasMessageContaining("score and rating fit the rating equally well");
    assertThatThrownBy(() -> read("A", "time=when")).hasMessageContaining("time (when)");
  }

  @Test
  void recordNeverFallsBackOnAnotherField() throws IOException {
    assertThat(
            read("{'uid':1,'user':'ann','movie':2,'rate':3}\n{'user':'bo','movie':2,'rate':3}", ""))
        .containsExactly(FIRST, "!no uid");
  }

  @Test
  void timeMayFirstAppearBelowTheHead() throws IOException {
    assertThat(read("A\n".repeat(5000) + "{'uid':1,'movie':2,'rate':3,'ts':60}", ""))
        .endsWith(FIRST + "1970-01-01T00:01:00Z");
  }

  @Test
  void mongoDatesCountMilliseconds() throws IOException {
    assertThat(read("{'uid':1,'movie':2,'rate':3,'date':{'$date':{'$numberLong':'60000'}}}", ""))
        .containsExactly(FIRST + "1970-01-01T00:01:00Z");
  }

  @Test
  void badValuesAreNamed() throws IOException {
    assertThat(
            read(
                """
                {'uid':' ','movie':2,'rate':3}
                {'uid':true,'movie':2,'rate':3}
                {'uid':1,'movie':{'secret':1},'rate':3}
                {'uid':'\\ud800','movie':2,'rate':3}
                {'uid':1,'movie':2,'rate':'4\\u001b[2J'}
                {'uid':1,'movie':2,'rate':NaN}
                """,
                ""))
        .containsExactly(
            "!no uid",
            "!uid is true, which is not an id",
            "!movie is an object, which is not an id",
            "!uid holds half of a surrogate pair",
            "!rate is \"4\\u001b[2J\", which is not a number",
            "!not valid JSON: Non-standard token 'NaN'");
  }

  @Test
  void aByteThatIsNotUtf8IsRefusedInAnyField() throws IOException {
    String record = "{\"uid\":1,\"movie\":2,\"rate\":3,\"unread\":\"%s and so on\"}\n";
    byte[] file = (record + record + record).formatted("e", "é", "e").getBytes(ISO_8859_1);
    assertThat(Samples.ratings(file, "encoding=UTF-8"))
        .containsExactly(FIRST, "!the record " + Utf8.ADVICE, FIRST);
  }

  @Test
  void twoArraysOfRatingsAreAmbiguous() {
    assertThatThrownBy(() -> read("{'train':[A],'test':[B]}", ""))
        .hasMessageContaining("several arrays hold ratings");
  }

  private static List<String> read(String text, String options) throws IOException {
    String json =
        text.replaceAll("\\bA\\b", "{'uid':1,'movie':2,'rate':3}")
            .replaceAll("\\bB\\b", "{'uid':4,'movie':5,'rate':6}");
    return Samples.ratings(json.replace('\'', '"'), options);
  }
}
