package org.tabularium.rules.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.statement.InvalidRuleset;

/** The keys of games of pieces as their manual describes them, tried on its own example. */
class PieceFormatTest {
  private static final String EXAMPLE =
      RulesetFormatTest.read("docs/piece-games.md").split("```(yaml\n)?", -1)[1];

  @Test
  void theManualsExampleIsAGame() {
    assertThat(RulesetFormatTest.schemaErrors(EXAMPLE)).isEmpty();
    Variant fort = RulesetReader.check("notebook.yaml", EXAMPLE).defaults();
    Match escape = Games.play(Games.at(fort, "c2 f6 / a4=captain / 0 0", 2), "a4-a1");
    assertThat(escape.outcome().winner()).isEqualTo(1);
    Match byACorner = Games.play(Games.at(fort, "c2 f6 / b1 d4=captain / 0 0", 1), "c2-c1");
    assertThat(Games.position(byACorner)).isEqualTo("c1 f6 / d4=captain / 0 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          captain: king | captain: kign | did you mean "king"?
          d4=captain | d4=captian | "captian"
          d4=captain | d4 | needs a piece of that kind
          kind: captain | kind: captian | "captian"
          slide: orthogonal | slide: orthagonal | did you mean "orthogonal"?
          hostile: corners | hostile: h8 | no point "h8"
          capture: custodial | capture: custodian | did you mean "custodial"?
          royal: capture | royal: yes | "yes"
          """)
  void aMistakeIsNamed(String right, String wrong, String message) {
    assertThat(EXAMPLE).containsOnlyOnce(right);
    assertThatThrownBy(() -> RulesetReader.check("notebook.yaml", EXAMPLE.replace(right, wrong)))
        .isInstanceOf(InvalidRuleset.class)
        .hasMessageContaining(message);
  }
}
