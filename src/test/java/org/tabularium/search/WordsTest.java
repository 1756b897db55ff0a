package org.tabularium.search;

import static io.restassured.RestAssured.given;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.Sandbox;
import org.tabularium.catalogue.entry.Game;

@QuarkusTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WordsTest {
  @Inject Sandbox sandbox;
  @Inject Search search;

  @BeforeAll
  void addMadeUpRecords() {
    sandbox.add(
        "made.csv",
        """
        id,title,description,game
        zuni,First,Played by the Zuñi on a 7 x 7 grid,
        plain,Second,"Zuni stones, in the king’s house",
        sumi,Third,A Sümi pastime on 9×9 points,
        greek,Fourth,πεσσοί καὶ κύβοι,
        chinese,Fifth,古代圍棋的規則,
        japanese,Sixteenth,江戸の絵双六,
        persian,Seventeenth,بازی تخته\u200cنرد,
        arabic,Sixth,لعبة الشَّطْرَنْج قديمة,
        korean,Thirteenth,바둑은 오래된 놀이,
        house,Fourteenth,Las casas de los jugadores son como las que hay,
        box,Fifteenth,A case,
        ur,Seventh,A board from Ur,
        go,Eighth,Stones for Go (40 pcs.),
        broken,Ninth,"the counter is sur-
        rounded on both sides",
        spanish,Tenth,Los jugadores mueven sus piedras por las líneas del tablero,
        often,Eleventh,"Quoit, quoit and quoit again",
        titled,A quoit among many other words of a long title,Nothing,
        aliased,Twelfth,Nothing,Terhuchu (Small)
        """);
  }

  @AfterAll
  void reset() {
    sandbox.reset();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Zuni                      | plain zuni
          ZUÑI                      | plain zuni
          Sumi                      | sumi
          Sümi                      | sumi
          king's                    | plain
          “king’s house”            | plain
          πεσσοι                    | greek
          ΚΎΒΟΙ                     | greek
          圍棋                      | chinese
          围棋                      | chinese
          囲棋                      | chinese
          江戶                      | japanese
          繪雙六                    | japanese
          نرد                       | persian
          تخته نرد                  | persian
          بازي                      | persian
          棋圍                      | none
          شطرنج                     | arabic
          الشطرنج                   | arabic
          Ur                        | ur
          "for Go"                  | go
          "game of the tiger"       | 1800
          "game the of tiger"       | none
          jum-ping id:sackson       | 063
          jumping id:sackson        | 063
          surrounded id:made        | broken
          "is surrounded on both"   | broken
          pieces id:made            | go
          7×7                       | zuni
          9x9                       | sumi
          5×5 tiger men             | 1800 1802
          jugadora piedra           | spanish
          2/11                      | 063
          source:hodson crowning    | 1801
          source:crowning           | none
          title:(first OR second)   | plain zuni
          title:"mao naga tiger"    | 1800
          "Tiger Game: ethnography" | 1800
          شطر*                      | arabic
          바둑                      | korean
          zuni -stones              | zuni
          zuni NOT grid             | plain
          zuni AND grid OR sumi     | sumi zuni
          zuni (grid OR sumi)       | zuni
          pastim*                   | sumi
          pastine~                  | sumi
          "Zuni stones              | plain
          zuni : grid               | zuni
          zuni * grid               | zuni
          """)
  void findsExactlyTheseRecords(String words, String expected) {
    assertThat(Finding.names(Finding.words(words)))
        .containsExactlyInAnyOrder(
            expected.equals("none") ? new String[0] : expected.split(" ", -1));
  }

  @Test
  void anAliasFindsItsGamesEvidence() {
    QuarkusTransaction.requiringNew()
        .run(() -> Game.<Game>findById("terhuchu-small").alsoCalled("Xyzzy"));
    sandbox.settle();
    JsonPath found = Finding.words("xyzzy");
    assertThat(Finding.names(found)).containsExactly("aliased");
    assertThat(found.getString("hits[0].snippetField")).isEqualTo("Game");
  }

  @Test
  void anEnglishWordRanksAheadOfASpanishOneWithItsStem() {
    assertThat(Finding.names(Finding.words("case id:made"))).containsExactly("box", "house");
  }

  @Test
  void aMatchInATitleRanksFirst() {
    assertThat(Finding.names(Finding.words("quoit"))).containsExactly("titled", "often");
  }

  @ParameterizedTest
  @CsvSource({
    "zuni grid, <mark>Zuñi</mark>",
    "7x7, <mark>7 x 7</mark>",
    "圍棋, <mark>圍棋</mark>",
    "pieces id:made, <mark>pcs</mark>"
  })
  void aSnippetMarksWordsAsTheyAreWritten(String words, String marked) {
    assertThat(Finding.words(words).getString("hits[0].snippet")).containsIgnoringCase(marked);
  }

  @Test
  void didYouMeanOffersOnlyWhatFindsSomething() {
    assertThat(Finding.words("sumo pastine").getString("didYouMean")).isEqualTo("sümi pastime");
    assertThat(Finding.words("tiger pastine").getString("didYouMean")).isNull();
    assertThat(Finding.words("source: hodson").getString("didYouMean")).isEqualTo("source:hodson");
    assertThat(Finding.words("pas time").getString("didYouMean")).isEqualTo("pastime");
    assertThat(Finding.words("pastime").getString("didYouMean")).isNull();
  }

  @Test
  void suggestionsAreNamesAndWordsWithTheirCounts() {
    assertThat(suggestions("manip")).contains("region=manipur 5", "game=manipur-capturing-game 1");
    assertThat(suggestions("a sum")).containsExactly("q=a summary 4", "q=a sümi 1");
    assertThat(suggestions("mongol")).isEmpty();
    assertThat(suggestions("\"game of the ti")).containsExactly("q=\"game of the tiger\" 1");
    assertThat(given().get("/api/v1/suggestions?q=manip&language=es").asString()).isEqualTo("[]");
  }

  @Test
  void aSearchPastALimitIsToldWhich() {
    Map.of(
            "a".repeat(501),
            "500 characters",
            "a* ".repeat(11),
            "10 words with",
            "(".repeat(12) + "a" + ")".repeat(12),
            "10 deep")
        .forEach(
            (words, limit) ->
                assertThat(
                        given()
                            .queryParam("q", words)
                            .get("/api/v1/evidence")
                            .then()
                            .statusCode(400)
                            .extract()
                            .asString())
                    .contains(limit));
  }

  @Test
  void noJumbleOfSyntaxIsAnError() {
    List<String> pieces =
        List.of(
            "\"",
            "(",
            ")",
            "-",
            "*",
            "~",
            "~2",
            ":",
            " ",
            " ",
            "AND",
            "OR",
            "NOT",
            "source:",
            "id:",
            "tiger",
            "a",
            "虎",
            "ñ",
            "\u0301",
            "\uD83D\uDE00",
            "5 x 5",
            "'s",
            "\\",
            "/",
            "\n",
            "ـ",
            "ﷺ",
            "½");
    var random = new SplittableRandom(5);
    for (int i = 0; i < 300; i++) {
      String words =
          random
              .ints(random.nextInt(1, 10), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(joining());
      assertThatCode(
              () -> {
                search.find(
                    SearchRequest.everything()
                        .withText(words)
                        .paged(SearchRequest.Order.RELEVANCE, 1, 2));
                search.suggest(SearchRequest.everything().withText(words));
              })
          .as(words)
          .doesNotThrowAnyException();
    }
  }

  private static List<String> suggestions(String typed) {
    return given()
        .queryParam("q", typed)
        .get("/api/v1/suggestions")
        .jsonPath()
        .getList("collect { it.parameter + '=' + it.value + ' ' + it.count }");
  }
}
