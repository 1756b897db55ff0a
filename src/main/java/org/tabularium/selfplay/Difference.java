package org.tabularium.selfplay;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Words;

/**
 * How a reading differs from the baseline, in who wins and in length, beyond what chance explains.
 *
 * @param lengthWithinNoise null where there are too few games to tell
 */
public record Difference(
    boolean resultsWithinNoise, @Nullable Boolean lengthWithinNoise, String text) {
  /** Three shares are tested, so each is held to a third of the 5% that may be false alarms. */
  private static final double Z_FOR_THREE = 2.393980;

  /** With fewer games, the mean length is too far from normal for its test. */
  private static final int GAMES_TO_JUDGE_LENGTH = 30;

  /** {@code shares} are each side's wins, and then the draws. */
  static Difference between(
      Result baseline, List<String> sides, List<Share> shares, Length length) {
    int games = baseline.games();
    List<String> changes = new ArrayList<>();
    for (int i = 0; i < shares.size(); i++) {
      Share before = baseline.shares().get(i);
      Share now = shares.get(i);
      if (differ(before.count(), now.count(), games)) {
        changes.add(
            (i < sides.size() ? "wins for " + sides.get(i) : "draws")
                + (now.count() > before.count() ? " rise from " : " fall from ")
                + Share.percent(before.share())
                + " to "
                + Share.percent(now.share()));
      }
    }
    String results =
        changes.isEmpty()
            ? "The difference in wins and draws is within noise. "
            : Words.capitalised(Words.series(changes, "and")) + ". ";
    if (games < GAMES_TO_JUDGE_LENGTH) {
      return new Difference(
          changes.isEmpty(), null, results + "There are too few games to compare lengths.");
    }
    if (!differ(baseline.length(), length, games)) {
      String alike =
          changes.isEmpty()
              ? "So is that in average length."
              : "The difference in average length is within noise.";
      return new Difference(changes.isEmpty(), true, results + alike);
    }
    return new Difference(changes.isEmpty(), false, results + inWords(baseline.length(), length));
  }

  private static String inWords(Length before, Length now) {
    return "Games are "
        + (now.mean() > before.mean() ? "longer: " : "shorter: ")
        + Words.count(Math.round(now.mean()), "turn")
        + " on average, against "
        + Math.round(before.mean())
        + ".";
  }

  /** Whether Newcombe's interval for the difference of two shares leaves out zero. */
  private static boolean differ(int one, int other, int games) {
    int more = Math.max(one, other);
    int fewer = Math.min(one, other);
    double below = (double) more / games - Share.bound(more, games, -Z_FOR_THREE);
    double above = Share.bound(fewer, games, Z_FOR_THREE) - (double) fewer / games;
    return (double) (more - fewer) / games > Math.sqrt(below * below + above * above);
  }

  private static boolean differ(Length one, Length other, int games) {
    double variance = one.deviation() * one.deviation() + other.deviation() * other.deviation();
    return Math.abs(one.mean() - other.mean()) > Share.Z_95 * Math.sqrt(variance / games);
  }
}
