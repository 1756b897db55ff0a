package org.tabularium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.reference.Names;
import org.tabularium.catalogue.reference.ReferenceParser;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.Dates;
import org.tabularium.exchange.citing.Style;
import org.tabularium.exchange.citing.Work;
import org.tabularium.geography.Coordinates;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.shapes.BoardFinder;
import org.tabularium.search.query.QueryReader;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;

/** Damages what people type, as {@code DamagedInputTest} does their files. */
class TypedTextTest {
  private static final List<String> SPLINTERS =
      List.of(
          ("|| |0|-|/|?|.|,|:|;|(|)|[|]|{|}|\"|'|*|&|~|#|%|$1|\\|\\U|\\UFFFFFFFF|\\uD800|99999999999|1e999|NaN|\1|\0|\n"
               + "|é|٣|𝟙|\ud800|BC|AH|et al.|OR|..|x|z99")
              .split("\\|", -1));

  private static Arguments parser(String name, Consumer<String> reader, String... samples) {
    return arguments(name, reader, List.of(samples));
  }

  static Stream<Arguments> parsers() {
    return Stream.of(
        parser(
            "dates",
            text -> Dates.read(text, DateOrder.UNKNOWN),
            "c. 1550-1295 BC (New Kingdom)",
            "A.H. 1119/1707",
            "1967 Feb. 12-14",
            "[1760-01,1760-02..]",
            "2e moitié du XIVe s. av. J.-C.",
            "323/2 BC; 1920s"),
        parser(
            "coordinates",
            Coordinates::read,
            "29°58'34\"N 31°7'58\"E",
            "POINT(31.1 29.9)",
            "north=29.9; east=31.1",
            "-12.5, 130.25; 1, 2"),
        parser(
            "citations",
            ReferenceParser::parse,
            "Alder, A. and B. de Birch. 1990a. 'A Game.' In C. Cedar (ed.), Made-up Papers. London:"
                + " Nobody, 3-9.",
            "Alder, A. 1990. A Game. Made-up Journal 12 (3): 45-67. https://example.org/a"),
        parser("names", Names::split, "Alder, A., B.-C. de Birch Jr. and D. Cedar et al."),
        parser("searches", QueryReader::read, "tiger -\"board game\" OR (senet~1 AND id:DLP*)"),
        parser(
            "sketches",
            BoardFinder::sketch,
            "[{grid: {from: a1, to: c3, diagonals: all}}, {lines: [\"a1 d4\"]}]",
            "[{circles: {rings: 2, spokes: 6}}]",
            "[{points: {a1: [0, 1.5], b1: [2, 3]}}, {holes: [a1..b1]}]",
            "[{squares: {rows: 3 3 1}}]"),
        moves("mao-naga-tiger-game", "b4-a3,e5xc3"),
        moves("oware", "a1,b2,c1"),
        moves("shatranj", "e2-e3,g8-f6"));
  }

  private static Arguments moves(String id, String sample) {
    Ruleset ruleset = BundledRulesets.read(id);
    return parser(
        id, text -> Replay.of(ruleset, new Parameters(Map.of("moves", List.of(text)))), sample);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("parsers")
  void damageGivesAResultOrARefusal(String name, Consumer<String> reader, List<String> samples) {
    var random = new SplittableRandom(name.hashCode());
    for (int trial = 0; trial < 2_000; trial++) {
      var text = new StringBuilder(samples.get(trial % samples.size()));
      for (int cuts = random.nextInt(1, 4); cuts > 0; cuts--) {
        int from = random.nextInt(text.length() + 1);
        text.replace(
            from, from + random.nextInt(4), SPLINTERS.get(random.nextInt(SPLINTERS.size())));
      }
      Throwable thrown = catchThrowable(() -> reader.accept(text.toString()));
      if (thrown != null) {
        assertThat(thrown).as(text.toString()).isInstanceOf(Refusal.class);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"book", "article", "chapter", "thesis", "webpage", "manuscript", "classic"})
  void aSourceWhosePartsAreJunkCanBeCited(String kind) {
    for (String junk : List.of("\1", ".", "\"", "\u200b", "<i>", "$1", "—")) {
      var source = new Source();
      source.id = "junk";
      source.kind = kind;
      source.citation = "A leaflet";
      source.title = junk;
      source.author = kind.equals("book") ? null : junk;
      for (Style.Form form : Style.Form.values()) {
        assertThat(
                catchThrowable(() -> Style.named(Style.CHICAGO).plain(Work.of(source), form, null)))
            .as(junk)
            .isNull();
      }
    }
  }
}
