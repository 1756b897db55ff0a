package org.tabularium.rules.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.statement.InvalidRuleset;

/**
 * The keys of sowing games as their manual describes them. Mistakes are made in its own example.
 */
class SowingFormatTest {
  private static final String EXAMPLE =
      RulesetFormatTest.read("docs/sowing-games.md").split("```(yaml\n)?", -1)[1];

  @Test
  void theManualsExampleIsAGame() {
    assertThat(RulesetFormatTest.schemaErrors(EXAMPLE)).isEmpty();
    Match match = Games.start(RulesetReader.check("notebook.yaml", EXAMPLE).defaults());
    assertThat(Games.position(Games.play(match, "e1")))
        .isEqualTo("a1*3 a2*3 b1*3 b2*3 c1*3 d1*3 / 12 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rows: 2 | rows: 5 | 19: expected a whole number from 2 to 4
          seeds: 3 | seeds: 120 | 20: "seeds" gives more than 999 seeds
          seeds: 3 | seeds: a1..f1*3 | no point "f1"
          direction: anticlockwise | direction: anti-clockwise | did you mean "anticlockwise"?
          direction: anticlockwise | `` | no clause covers
          sow: skip-start | sow: skip-strat | did you mean "skip-start"?
          holds: 4, run | hold: 4, run | did you mean "holds"?
          holds: 4, run | holds: four, run | "four"
          holds: 4, run | holds: 4..2, run | 37: expected a whole number from 4 to 61
          in: enemy | in: enmy | "enmy"
          holds: 4, run | holds: 0, run | an empty hole is "holds: 1"
          run: backward | from: behind | no hole "behind"
          seeds: 3 | seeds: a1..e1*3 a2..e2*3 | name only the bottom side's holes
          in: enemy | in: [] | 37: name the holes
          run: backward | last-lap: yes | "last-lap" needs a "then"
          {holds: 1, unless: forced} | {unless: forced} | say what is forbidden
          endless: forbidden | `` | endless
          quiet: 200 | `` | quiet
          relay: last | hop: enemy | "hop" has no meaning in a sowing game
          """)
  void aMistakeIsNamed(String right, String wrong, String message) {
    assertThat(EXAMPLE).containsOnlyOnce(right);
    assertThatThrownBy(() -> RulesetReader.check("notebook.yaml", EXAMPLE.replace(right, wrong)))
        .isInstanceOf(InvalidRuleset.class)
        .hasMessageContaining(message);
  }
}
