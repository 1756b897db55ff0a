package org.tabularium.rules;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Variant;

/** Shorthand for setting up and playing positions in tests. */
public final class Games {
  /** For a move that breaks no rule, such as one of a piece that is not there. */
  public static final String NO_RULE = "(no rule)";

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
    return variant.rules().begin(variant.rules().display().read(position, toMove - 1));
  }

  public static Match start(Variant variant) {
    return variant.rules().begin(variant.rules().start());
  }

  public static Match play(Match match, String... moves) {
    for (String move : moves) {
      match.entry().read(move).play();
    }
    return match;
  }

  public static String position(Match match) {
    return match.rules().display().write(match.state());
  }

  public static List<String> moves(Match match) {
    var entry = match.entry();
    return IntStream.range(0, match.turns().size()).mapToObj(entry::write).toList();
  }

  public static List<String> nextPositions(Match match) {
    return IntStream.range(0, match.turns().size())
        .mapToObj(turn -> match.rules().display().write(match.after(turn)))
        .toList();
  }

  /** Why a move is refused, and the clause that says so. */
  public static String refusal(Variant variant, Match match, String move) {
    IllegalMove refused = catchThrowableOfType(IllegalMove.class, () -> match.entry().read(move));
    return refused.reason()
        + " "
        + (refused.mechanism() == null
            ? NO_RULE
            : variant.clauseAgainst(refused).orElseThrow().text());
  }

  public static String result(Match match) {
    return match.outcome() == null
        ? "in play"
        : match.rules().display().describe(match.outcome(), match.state());
  }
}
