package org.tabularium.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Variant;

/** Shorthand for setting up and playing positions in tests. */
public final class Games {
  private Games() {}

  /** A bundled ruleset under options written as {@code name=value}. */
  public static Variant variant(String id, String... options) {
    return BundledRulesets.read(id)
        .variant(
            Stream.of(options)
                .map(option -> option.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
  }

  /** {@code toMove} is 1 or 2, as people count sides. */
  public static Match at(Variant variant, String position, int toMove) {
    return new Match(
        variant.rules(), PositionText.read(variant.rules().board(), position, toMove - 1));
  }

  public static Match start(Variant variant) {
    return new Match(variant.rules(), variant.rules().start());
  }

  public static Match play(Match match, String... moves) {
    for (String move : moves) {
      var entry = new TurnEntry(match);
      entry.play(entry.read(move));
    }
    return match;
  }

  public static String position(Match match) {
    return PositionText.write(match.rules().board(), match.position());
  }

  public static List<String> moves(Match match) {
    var entry = new TurnEntry(match);
    return IntStream.range(0, match.turns().size()).mapToObj(entry::write).toList();
  }

  public static List<String> nextPositions(Match match) {
    return IntStream.range(0, match.turns().size())
        .mapToObj(turn -> PositionText.write(match.rules().board(), match.after(turn)))
        .toList();
  }

  public static String result(Match match) {
    return match.outcome() == null
        ? "in play"
        : Commentary.outcome(match.rules(), match.position(), match.outcome());
  }
}
