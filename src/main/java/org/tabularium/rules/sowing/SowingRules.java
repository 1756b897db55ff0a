package org.tabularium.rules.sowing;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Display;
import org.tabularium.rules.Judge;
import org.tabularium.rules.Match;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;
import org.tabularium.rules.Trait;
import org.tabularium.rules.Turns;
import org.tabularium.rules.statement.Statement;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;

/** One reading of a sowing game. */
public final class SowingRules implements Rules {
  /** A position has three digits for a count. */
  static final int MOST_SEEDS = 999;

  private static final String IN_STORE = "store*";

  private enum End {
    LEFT,
    RIGHT
  }

  /** What earns another turn. */
  enum Again {
    STORE,
    CAPTURE
  }

  private enum Keeper {
    EACH,
    BOTH
  }

  final Holes holes;
  final Player[] players = new Player[2];
  final QuietLaps[] quietLaps;
  final Ending ending;
  final Set<Again> again = EnumSet.noneOf(Again.class);

  /** -1 where each side's store is at its left, and 1 at its right. */
  final int storeEnd;

  /**
   * The turn whose direction must be kept from then on, or 0; and whether both sides must keep it.
   */
  final int keepsFrom;

  final boolean keepsBoth;

  /** From this turn of a side on, all are alike. */
  final int settledTurn;

  final boolean tracksUse;
  final boolean claims;
  final boolean tracksFullest;

  private final List<Side> sides;
  private final SowingState start;

  private SowingRules(Board board, List<Side> sides, Statements statements) {
    this.sides = sides.stream().map(SowingRules::withSeeds).toList();
    this.holes = new Holes(board, sides, statements);
    this.storeEnd =
        statements.read(Mechanism.STORE, node -> node.choice(End.class), End.RIGHT) == End.LEFT
            ? -1
            : 1;
    this.ending = new Ending(holes, statements);
    IntStream.range(0, 2)
        .forEach(
            side ->
                statements.attempt(
                    () -> players[side] = new Player(holes, side, storeEnd, statements)));
    again.addAll(
        statements.read(
            Mechanism.AGAIN,
            node -> node.words().stream().map(word -> node.choice(word, Again.class)).toList(),
            List.of()));
    this.keepsBoth =
        statements.read(
                Mechanism.KEEP_DIRECTION,
                node -> node.only("for", "turn").get("for").choice(Keeper.class),
                Keeper.EACH)
            == Keeper.BOTH;
    this.keepsFrom =
        statements.read(
            Mechanism.KEEP_DIRECTION,
            node -> node.find("turn").map(turn -> turn.integer(1, 60)).orElse(1),
            0);
    statements.throwIfAny();

    this.settledTurn =
        Stream.of(players)
            .flatMapToInt(
                player ->
                    IntStream.concat(
                        IntStream.of(player.truce + 1, player.preparingTurns + 1, keepsFrom),
                        player.conditions().mapToInt(condition -> condition.turn.settledFrom())))
            .max()
            .orElseThrow();
    this.tracksUse =
        Stream.of(players)
            .flatMap(Player::conditions)
            .anyMatch(condition -> condition.used != null);
    this.tracksFullest =
        Stream.of(players)
            .flatMap(Player::conditions)
            .anyMatch(condition -> !condition.fullest.isAny());
    this.claims = statements.has(Mechanism.CLAIM);
    this.quietLaps =
        Stream.of(players).map(player -> new QuietLaps(player, holes)).toArray(QuietLaps[]::new);
    this.start = empty();
    setUp(statements);
    start.fullest = start.mostInAHole();
  }

  public static Rules read(Board board, List<Side> sides, Statements statements) {
    statements.checkStatedOnce();
    SowingCoverage.checkEssentials(statements);
    statements.throwIfAny();
    var rules = new SowingRules(board, sides, statements);
    SowingCoverage.check(rules, statements);
    statements.throwIfAny();
    return rules;
  }

  /** Unless the file has its own word for them. */
  private static Side withSeeds(Side side) {
    return side.piece().endsWith(" piece")
        ? new Side(side.id(), side.name(), "seed", "seeds", side.forward())
        : side;
  }

  private void setUp(Statements statements) {
    List<String> ids = sides.stream().map(Side::id).toList();
    start.toMove =
        statements.read(Mechanism.FIRST, node -> ids.indexOf(node.oneOf("side", ids)), 0);
    for (int side = 0; side < 2; side++) {
      for (Statement stated : statements.of(Mechanism.SEEDS, side)) {
        statements.attempt(
            () -> {
              Node node = stated.value();
              if (String.join(" ", node.words()).matches("-?\\d+")) {
                int each = node.list().get(0).integer(1, Side.MOST_PIECES);
                IntStream.of(holes.owned[stated.side()]).forEach(hole -> start.seeds[hole] += each);
              } else {
                for (String word : node.words()) {
                  if (word.startsWith(IN_STORE)) {
                    start.seeds[holes.store(stated.side())] +=
                        node.integer(word.substring(IN_STORE.length()), 1, Side.MOST_PIECES);
                  } else {
                    for (int hole : holes.named(stated, word, node)) {
                      if (stated.shared() && holes.owner[hole] == 1 - stated.side()) {
                        throw node.mistake(
                            "each side gets these seeds, so name only the bottom side's holes, or"
                                + " give the clause a \"side\"");
                      }
                      start.seeds[hole]++;
                    }
                  }
                }
              }
            });
      }
    }
    statements.blameIf(
        IntStream.of(start.seeds).sum() > MOST_SEEDS,
        Mechanism.SEEDS,
        0,
        "gives more than " + MOST_SEEDS + " seeds");
    statements.throwIfAny();
  }

  SowingState empty() {
    return new SowingState(holes.count, tracksUse || claims);
  }

  /** Whether seeds ever leave the holes. */
  boolean hasStores() {
    return start.stored(0) + start.stored(1) > 0
        || Stream.of(players)
            .anyMatch(
                player ->
                    player.ways.contains(Player.Way.INTO_STORE)
                        || player
                            .allCaptures()
                            .anyMatch(capture -> !capture.claims() && !capture.then().sows())
                        || Stream.of(player.preparations)
                            .flatMap(turn -> turn.shifts().stream())
                            .anyMatch(shift -> shift.to() >= holes.count));
  }

  @Override
  public Board board() {
    return holes.board;
  }

  @Override
  public List<Side> sides() {
    return sides;
  }

  @Override
  public SowingState start() {
    return start.copy();
  }

  @Override
  public Match begin(State from) {
    return new SowingMatch(this, (SowingState) from);
  }

  @Override
  public Turns newTurns() {
    return new SowingTurns(this);
  }

  @Override
  public @Nullable Outcome decided(State state) {
    var sown = (SowingState) state;
    return players[sown.toMove].isPreparing(sown) && !sown.stuck ? null : ending.decided(sown);
  }

  @Override
  public @Nullable Outcome repeated(State state, int times) {
    return ending.repetitions > 0 && times >= ending.repetitions
        ? ending.counted((SowingState) state, Mechanism.REPETITION)
        : null;
  }

  @Override
  public Judge judge() {
    return new SowingJudge(this);
  }

  @Override
  public Display display() {
    return new SowingDisplay(this);
  }

  @Override
  public List<Trait> traits() {
    return SowingTraits.of(this);
  }
}
