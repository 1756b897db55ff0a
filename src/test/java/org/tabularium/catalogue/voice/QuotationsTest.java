package org.tabularium.catalogue.voice;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Span;
import org.tabularium.text.Extent;

/** The source's words are written in square brackets here, and unsure ones in braces. */
class QuotationsTest {
  private static Evidence record(String content, Span... spans) {
    var record = new Evidence();
    record.content = content;
    record.rules = "The board is a grid of lines, and this is played with stones.";
    record.spans = List.of(spans);
    return record;
  }

  private static String read(String content, Span... spans) {
    return new Quotations(record(content, spans))
        .stretches().stream()
            .map(
                stretch ->
                    (stretch.voice() == Voice.SOURCE
                            ? "[%s]"
                            : stretch.voice() == Voice.UNSURE ? "{%s}" : "%s")
                        .formatted(content.substring(stretch.start(), stretch.end()).strip()))
            .collect(joining("/"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "They play it often." Example 1900: 1.        | [They play it often.]/Example 1900: 1.
          "They mark it "three" below." Example 1900.   | [They mark it "three" below.]/Example 1900.
          Fig 4: "Cat and Mice."                        | Fig 4:/[Cat and Mice.]
          “One two three.” Also: “four five six”        | [One two three.]/Also:/[four five six]
          „Sie spielen es oft.“ Beispiel 1900.          | [Sie spielen es oft.]/Beispiel 1900.
          A game called "mill" is shown.                | A game called "mill" is shown.
          A board 12" wide and 3" thick.                | A board 12" wide and 3" thick.
          " They play it often. " Example 1900: 1.      | [They play it often.]/Example 1900: 1.
          ""They play it often." Example 1900: 1.       | ["They play it often.]/Example 1900: 1.
          "They say " mill," and (or " row ") win." Example 1900 | [They say " mill," and (or " row ") win.]/Example 1900
          "They shout:—"I win" and stop." Example 1900  | [They shout:—"I win" and stop.]/Example 1900
          "A "pit: or "hole" is dug." Example 1900: 1.  | [A "pit: or "hole" is dug.]/Example 1900: 1.
          "It is called "cow gives birth." Example 1900 | [It is called "cow gives birth.]/Example 1900
          "The marks never close, so who knows.         | {"The marks never close, so who knows.}
          Ludus est antiquus." Example 1900: 1.         | {Ludus est antiquus."}/Example 1900: 1.
          Text: "unus duo tres" Translation: "one two three. Example 1900 | Text:/[unus duo tres]/Translation:/{"one two three. Example 1900}
          "Unus duo tres." Translation: one two three." Example 1900 | [Unus duo tres.]/{Translation: one two three."}/Example 1900
          A poem: και νυν δε ουτος τον λιθον κινει. This is of the game. | A poem:/{και νυν δε ουτος τον λιθον κινει}/. This is of the game.
          It lacks one "9 of Circles," and one "6 of Birds." | It lacks one "9 of Circles," and one "6 of Birds."
          "A Little Book about the Game of Tables." Example 1750. | "A Little Book about the Game of Tables." Example 1750.
          It reads: "LUDERE NESCIS RECEDE"              | It reads:/[LUDERE NESCIS RECEDE]
          """)
  void readsTheMarksAsPeopleTypeThem(String content, String expected) {
    assertThat(read(content)).isEqualTo(expected);
  }

  @Test
  void eachParagraphOfAQuotationMayOpenAgain() {
    assertThat(read("\"They dig holes.\n\n\"Then they sow them.\" Example 1900: 1."))
        .isEqualTo("[They dig holes.\n\n\"Then they sow them.]/Example 1900: 1.");
  }

  @Test
  void unmarkedProseInAnotherLanguageThanTheSummaryIsNobodys() {
    String german =
        "Das Spiel wird nicht auf einem Brett gespielt, sondern zwischen zwei Reihen, und wenn"
            + " einer keine Steine mehr hat, dann hat er verloren, aber sie spielen oft noch"
            + " weiter.";
    assertThat(read(german)).isEqualTo("{" + german + "}");
  }

  @Test
  void aPhraseInsideASentenceIsStillTheSourcesWords() {
    String content = "The caption says \"he takes the piece\" twice.";
    var quotations = new Quotations(record(content));
    assertThat(quotations.has(Voice.SOURCE)).isFalse();
    assertThat(quotations.voiceOf(new Extent(18, 36))).isEqualTo(Voice.SOURCE);
    assertThat(quotations.voiceOf(new Extent(0, 11))).isEqualTo(Voice.COMPILER);
  }

  @Test
  void anEditorsMarksComeFirstForAsLongAsTheirWordsAreThere() {
    var span = new Span("source", "Ludus est", "antiquus.", null);
    assertThat(
            read(
                "A note. Ludus est antiquus.\" Example 1900",
                new Span("compiler", "", "note.", null),
                span))
        .isEqualTo("A note./[Ludus est antiquus.]/Example 1900");
    assertThat(read("Other words.", span)).isEqualTo("Other words.");
  }

  @Test
  void whateverTheMarksNoWordIsLostOrShownTwice() {
    var random = new SplittableRandom(18);
    List<String> parts =
        List.of("\"", "\"", "“", "”", " ", " ", "word ", "Name 1900", ": ", "(", "\n", "3");
    for (int round = 0; round < 3000; round++) {
      String content =
          Stream.generate(() -> parts.get(random.nextInt(parts.size())))
              .limit(random.nextInt(30))
              .collect(joining());
      assertThat(read(content).replaceAll("[^\\w:(]", ""))
          .as(content)
          .isEqualTo(content.replaceAll("[^\\w:(]", ""));
    }
  }
}
