package org.tabularium.rules.kinship;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Trait;
import org.tabularium.rules.format.Ruleset;

/** The games that resemble one, at their default readings. A resemblance is no claim of descent. */
public record Relatives(List<Relative> byBoard, List<Relative> byMechanism) {
  /**
   * A related game.
   *
   * @param how what the two share
   * @param differs "as NAME, but ...", with the relative's name; null for one by board
   * @param closeness from 0 to 1
   */
  public record Relative(Ruleset ruleset, String how, @Nullable String differs, double closeness) {}

  /** A board that makes up less of another than this is too small a part to mean anything. */
  private static final double LEAST_SHARE = 0.4;

  public static Relatives of(Ruleset ruleset, List<Ruleset> all) {
    List<Ruleset> others =
        all.stream()
            .filter(other -> !other.heading().game().equals(ruleset.heading().game()))
            .toList();
    return new Relatives(
        closestFirst(others.stream().flatMap(other -> byBoard(ruleset, other).stream())),
        closestFirst(others.stream().flatMap(other -> byMechanism(ruleset, other).stream())));
  }

  /** A game with rival rulesets is listed once, by the closest of them. */
  private static List<Relative> closestFirst(Stream<Relative> relatives) {
    Set<String> games = new HashSet<>();
    List<Relative> all =
        new ArrayList<>(
            relatives
                .sorted(Comparator.comparingDouble(relative -> -relative.closeness()))
                .toList());
    all.removeIf(relative -> !games.add(relative.ruleset().heading().game()));
    return List.copyOf(all);
  }

  private static Optional<Relative> byBoard(Ruleset ruleset, Ruleset other) {
    Board own = ruleset.defaults().rules().board();
    Board theirs = other.defaults().rules().board();
    double share =
        (double) Math.min(own.size(), theirs.size()) / Math.max(own.size(), theirs.size());
    boolean within =
        share >= LEAST_SHARE && own.size() <= theirs.size() && Overlay.fits(own, theirs);
    boolean holds =
        share >= LEAST_SHARE && own.size() >= theirs.size() && Overlay.fits(theirs, own);
    if (within && holds) {
      return Optional.of(new Relative(other, "the same board", null, 1));
    }
    String how =
        share == 1
            ? "the same points, with " + (within ? "more" : "fewer") + " lines"
            : within ? "a larger board that contains this one" : "a part of this board";
    return within || holds
        ? Optional.of(new Relative(other, how, null, share * 0.99))
        : Optional.empty();
  }

  private static Optional<Relative> byMechanism(Ruleset ruleset, Ruleset other) {
    List<Trait> own = ruleset.defaults().rules().traits();
    List<Trait> theirs = other.defaults().rules().traits();
    List<Trait> shared = own.stream().filter(theirs::contains).toList();
    if (shared.stream().noneMatch(Trait::isDefining)) {
      return Optional.empty();
    }
    double closeness =
        (double) Trait.weight(shared.stream())
            / Trait.weight(Stream.concat(own.stream(), theirs.stream()).distinct());
    return Optional.of(
        new Relative(
            other,
            shared.stream().map(Trait::words).collect(joining("; ")),
            differences(own, theirs, other.name()),
            closeness));
  }

  /** What this game does that the other does not, and then what it leaves out altogether. */
  private static String differences(List<Trait> own, List<Trait> theirs, String name) {
    List<Trait> added = own.stream().filter(trait -> !theirs.contains(trait)).toList();
    Set<String> answered = added.stream().map(Trait::question).collect(toSet());
    String instead = words(added.stream());
    String without =
        words(
            theirs.stream()
                .filter(trait -> !own.contains(trait) && !answered.contains(trait.question())));
    return "as "
        + name
        + (instead.isEmpty() && without.isEmpty() ? ", in its main rules" : "")
        + (instead.isEmpty() ? "" : ", but " + instead)
        + (without.isEmpty() ? "" : ". Only in " + name + ": " + without);
  }

  private static String words(Stream<Trait> traits) {
    return traits
        .sorted(Comparator.comparingInt(trait -> -trait.weight()))
        .map(Trait::words)
        .collect(joining("; "));
  }
}
