package org.tabularium.rules.format;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.tabularium.rules.Match;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Rules;
import org.tabularium.rules.statement.InvalidRuleset;
import org.tabularium.text.Mistake;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * Plays a game of chance at random, to find the endless ones that no reading of the rules alone
 * shows.
 */
final class EndingTrial {
  private static final int MOST_ENTRIES = 200_000;

  private EndingTrial() {}

  static void check(Variant variant, int games) {
    Rules rules = variant.rules();
    var random = new SplittableRandom(1);
    try {
      for (int game = 0; game < games && rules.hasChance(); game++) {
        Match match = rules.begin(rules.start());
        for (int entry = 0; entry < MOST_ENTRIES && match.outcome() == null; entry++) {
          match.play(match.turns().draw(random));
        }
        if (match.outcome() == null) {
          throw new Refusal(
              String.format(
                  Locale.ENGLISH,
                  "the game cannot always end: played at random, it had not after %,d throws and"
                      + " moves, and stood at %s; mend the rule that holds it up, or end it with"
                      + " \"quiet\"",
                  MOST_ENTRIES,
                  Words.quoted(rules.display().write(match.state()))));
        }
      }
    } catch (Refusal unplayable) {
      int line = variant.clauseFor(Mechanism.WIN, 0).orElseThrow().line();
      String under =
          variant.choices().isEmpty() ? "" : " (with " + Words.settings(variant.choices()) + ")";
      throw new InvalidRuleset(
          List.of(new Mistake(variant.ruleset().file(), line, unplayable.reason() + under)));
    }
  }
}
