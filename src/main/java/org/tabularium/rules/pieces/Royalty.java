package org.tabularium.rules.pieces;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.text.Node;

/** A side's royal kind of piece, with whose loss the game is lost. */
final class Royalty {
  /** Whether it may be left attacked. */
  enum Mode {
    CHECK,
    CAPTURE
  }

  /** What happens to a side that has nothing else left. */
  enum Bare {
    PLAYS_ON,
    LOSES,
    LOSES_UNLESS_ANSWERED
  }

  final int kind;
  final Mode mode;

  /**
   * Whether a mark on it says that it has been captured, as it can where marks mean nothing else.
   */
  final boolean showsFallen;

  private final Bare bare;
  private final Stated stated;
  private final int side;
  private final Placing placing;
  private final Kind[] enemies;

  /** For each enemy kind and point, where one could attack it from if nothing were in the way. */
  private final PointTable[] threats;

  /** Null where no kind is royal. */
  static @Nullable Royalty read(Stated stated, Placing placing, Kind[] enemies) {
    return stated.eachKind().stream()
        .filter(kind -> kind.has(Mechanism.ROYAL))
        .findFirst()
        .map(kind -> new Royalty(kind, placing, enemies))
        .orElse(null);
  }

  private Royalty(Stated stated, Placing placing, Kind[] enemies) {
    this.stated = stated;
    this.side = stated.side;
    this.kind = stated.kind();
    this.placing = placing;
    this.enemies = enemies;
    this.mode = stated.read(Mechanism.ROYAL, value -> value.choice(Mode.class), Mode.CAPTURE);
    this.bare = stated.read(Mechanism.BARE, value -> value.choice(Bare.class), Bare.PLAYS_ON);
    this.showsFallen =
        mode == Mode.CAPTURE
            && !stated.has(Mechanism.TRAP)
            && !stated.find(Mechanism.COMPULSORY).map(Node::plain).equals(Optional.of("huff"));
    var empty = new Position(stated.board.size(), 1, false, 0);
    this.threats =
        Stream.of(enemies)
            .limit(mode == Mode.CHECK ? enemies.length : 0)
            .map(enemy -> PointTable.of(stated.board, (to, from) -> enemy.aimsAt(empty, from, to)))
            .toArray(PointTable[]::new);
  }

  void check(Army own) {
    stated.blameIf(
        own.size(kind) == 0
            && !own.anyKind(
                other -> other.promotions().stream().anyMatch(next -> next.to() == kind)),
        Mechanism.ROYAL,
        "needs a piece of that kind in the set-up or in hand");
    stated.blameIf(
        mode == Mode.CHECK
            && own.anyKind(
                other -> other.promotions().stream().anyMatch(next -> next.to() == kind)),
        Mechanism.ROYAL,
        "cannot be check where other pieces are promoted to this kind");
    stated.blameIf(
        stated.eachKind().stream().filter(each -> each.has(Mechanism.ROYAL)).count() > 1,
        Mechanism.ROYAL,
        "is for one kind of piece; add \"kind\" to the clause");
    stated.blameIf(
        mode == Mode.CHECK
            && Stream.of(enemies)
                .anyMatch(
                    enemy ->
                        enemy.captures.byAnyBut(Captures.By.ONTO)
                            || enemy.chain.goesBeyondHops(enemy.captures)
                            || enemy.stated.has(Mechanism.FROM_CONTACT)),
        Mechanism.ROYAL,
        "can be check only where every enemy capture is one move onto a piece");
  }

  String name() {
    return stated.kinds().get(kind).one();
  }

  boolean isLost(Position position) {
    long standing = 0;
    for (int word = 0; word < position.words(); word++) {
      standing |= position.mask(side, kind, word) & ~(showsFallen ? position.marked(word) : 0);
    }
    return standing == 0 && !placing.stillHolds(position, kind);
  }

  /** The last royal piece is left where it was caught, so that the end shows how. */
  void showFallen(Position position, int point) {
    if (showsFallen && position.isEmpty(point) && isLost(position)) {
      position.put(side, point, kind);
      position.mark(point, true);
    }
  }

  /** How having only the royal piece ends the game, or null where it does not. */
  @Nullable Outcome bared(Position position) {
    if (bare == Bare.PLAYS_ON || position.remaining(side) > 1) {
      return null;
    }
    int enemyLeft = position.remaining(1 - side);
    if (bare == Bare.LOSES_UNLESS_ANSWERED && enemyLeft == 2 && position.toMove() == side) {
      return null;
    }
    return Outcome.of(enemyLeft == 1 ? Outcome.DRAW : 1 - side, Mechanism.BARE, side, false);
  }

  boolean isInCheck(Position position) {
    return mode == Mode.CHECK && isThreatened(position, true);
  }

  /** Whether an enemy would give check if nothing stood between. If not, no piece is pinned. */
  boolean isAimedAt(Position position) {
    return isThreatened(position, false);
  }

  /** The same, were the royal piece on another point. */
  boolean isAimedAt(Position position, int point) {
    return isThreatened(position, point, false);
  }

  private boolean isThreatened(Position position, boolean really) {
    for (int home = 0; home < position.words(); home++) {
      for (long royals = position.mask(side, kind, home); royals != 0; royals &= royals - 1) {
        if (isThreatened(position, Bits.first(royals, home), really)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isThreatened(Position position, int at, boolean really) {
    for (int enemy = 0; enemy < threats.length; enemy++) {
      for (int word = 0; word < position.words(); word++) {
        for (long aiming = threats[enemy].at(at, word) & position.mask(1 - side, enemy, word);
            aiming != 0;
            aiming &= aiming - 1) {
          if (!really || enemies[enemy].mayGo(position, Bits.first(aiming, word), at)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  Objection againstCheck() {
    return stated.objection(Mechanism.ROYAL, "the " + name() + " would be in check");
  }
}
