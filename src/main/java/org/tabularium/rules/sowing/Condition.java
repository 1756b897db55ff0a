package org.tabularium.rules.sowing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.statement.Statement;
import org.tabularium.text.Node;

/** What must hold of a hole, and of those about it, for one side's rule to apply there. */
final class Condition {
  private static final List<String> KEYS =
      Stream.concat(
              Stream.of("in", "outside", "turn", "stored", "fullest", "used"),
              Stream.of(Place.values()).filter(place -> place != Place.SEED).map(Place::key))
          .toList();
  private static final String OWN_CLAIM = "own-claim";
  private static final String ENEMY_CLAIM = "enemy-claim";

  final Counts holds;
  final Counts turn;
  final Counts fullest;
  final @Nullable Boolean used;
  private final int side;
  private final boolean[] area;
  private final boolean[] leftOut;

  /** By side, whether it applies in the holes that they have claimed. */
  private final boolean[] inClaims = new boolean[2];

  private final Counts stored;
  private final Place[] others;
  private final Counts[] inOthers;
  private final String where;
  private final boolean holdsIsAll;

  /** {@code node} may have the {@code further} keys too, which the caller reads. */
  Condition(Holes holes, Statement statement, Node node, String... further) {
    node.only(Stream.concat(KEYS.stream(), Stream.of(further)).toArray(String[]::new));
    List<String> in = node.find("in").map(Node::words).orElse(List.of("any"));
    if (in.isEmpty()) {
      throw node.get("in").mistake("name the holes, as in \"enemy\" or \"a1..c1\"");
    }
    this.side = statement.side();
    this.area =
        holes.area(
            statement,
            in.stream().filter(word -> !List.of(OWN_CLAIM, ENEMY_CLAIM).contains(word)).toList(),
            node.find("in").orElse(node));
    this.leftOut =
        node.find("outside")
            .map(outside -> holes.area(statement, outside.words(), outside))
            .orElse(new boolean[holes.count]);
    inClaims[side] = in.contains(OWN_CLAIM);
    inClaims[1 - side] = in.contains(ENEMY_CLAIM);
    this.holds = Counts.read(node, Place.HOLE.key(), Counts.ANY);
    this.turn = Counts.read(node, "turn", Counts.ANY);
    this.fullest = Counts.read(node, "fullest", Counts.ANY);
    this.stored = Counts.read(node, "stored", Counts.ANY);
    this.used = node.find("used").map(Node::flag).orElse(null);
    this.others =
        Stream.of(Place.values())
            .skip(1)
            .filter(place -> node.find(place.key()).isPresent())
            .toArray(Place[]::new);
    this.inOthers =
        Stream.of(others)
            .map(place -> Counts.read(node, place.key(), Counts.ANY))
            .toArray(Counts[]::new);
    this.holdsIsAll = others.length == 0 && turn.isAny() && stored.isAny() && fullest.isAny();
    this.where =
        node.find("outside").isPresent() || in.size() > 1
            ? "certain holes"
            : switch (in.get(0)) {
              case "any" -> "any hole";
              case "own" -> "an own hole";
              case "enemy", "inner", "outer" -> "an " + in.get(0) + " hole";
              case OWN_CLAIM -> "an own claimed hole";
              case ENEMY_CLAIM -> "a hole that the enemy has claimed";
              default -> "certain holes";
            };
  }

  boolean isMet(SowingState state, Route route, int hole) {
    return isMetInARun(state, route, hole) && (used == null || used == state.wasUsed(hole));
  }

  /** Whether it could be met in this hole, whoever has claimed it. */
  boolean mayApplyIn(int hole) {
    return area[hole] || inClaims[0] || inClaims[1];
  }

  /** The further holes of a run need not have been used. */
  boolean isMetInARun(SowingState state, Route route, int hole) {
    if (!holds.has(state.seeds[hole])) {
      return false;
    }
    int claimant = state.claimant(hole);
    return (claimant == Holes.NOBODY ? area[hole] : inClaims[claimant])
        && !leftOut[hole]
        && (holdsIsAll || restIsMet(state, route, hole));
  }

  private boolean restIsMet(SowingState state, Route route, int hole) {
    for (int i = 0; i < others.length; i++) {
      if (!inOthers[i].has(state.free(route.at(others[i], hole)))) {
        return false;
      }
    }
    return turn.has(state.turn(side))
        && stored.has(state.stored(side))
        && fullest.has(state.fullest);
  }

  /** "an enemy hole", whichever side's rule it is. */
  String where() {
    return where;
  }

  /** "that hole holds 1", "the next hole holds 0". {@code hole} is what to call the hole itself. */
  List<String> facts(String hole) {
    List<String> facts = new ArrayList<>();
    if (!holds.isAny()) {
      facts.add(holding(hole, holds));
    }
    for (int i = 0; i < others.length; i++) {
      facts.add(holding(others[i].words, inOthers[i]));
    }
    if (used != null) {
      facts.add(hole + " has " + (used ? "" : "not ") + "been used before");
    }
    if (!stored.isAny()) {
      facts.add(holding("the store", stored));
    }
    if (!fullest.isAny()) {
      facts.add(holding("the fullest hole", fullest));
    }
    if (!turn.isAny()) {
      facts.add("the side is at turn " + turn.words());
    }
    return facts;
  }

  private static String holding(String place, Counts counts) {
    return place
        + (counts.bits() == 1
            ? " is empty"
            : counts.bits() == Counts.SOME.bits() ? " has seeds" : " holds " + counts.words());
  }
}
