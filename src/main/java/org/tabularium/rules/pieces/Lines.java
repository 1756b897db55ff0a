package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/** One side's lines of pieces: when one is made, which are forbidden, and what they protect. */
final class Lines {
  /** Which of its pieces an enemy's new line cannot take. */
  enum Protect {
    NONE,
    LINES,
    LINES_UNLESS_ALL
  }

  /** What a line made by placing a piece does. */
  enum WhilePlacing {
    COUNTS,
    IGNORED,
    FORBIDDEN
  }

  /** 0 in a game without lines. */
  final int length;

  final WhilePlacing whilePlacing;
  final Protect protect;
  final boolean wins;

  final Rows rows;
  private final Stated stated;
  private final int side;
  private final boolean isExact;
  private final boolean byLeaving;

  /** Rows that are one too long, where none may be made. */
  private final @Nullable Rows tooLong;

  Lines(Stated stated) {
    this.stated = stated;
    this.side = stated.side;
    this.length = stated.read(Mechanism.LINE, Lines::length, 0);
    this.whilePlacing =
        detail("while-placing", value -> value.choice(WhilePlacing.class), WhilePlacing.COUNTS);
    this.protect =
        stated.read(Mechanism.PROTECT, value -> value.choice(Protect.class), Protect.NONE);
    this.wins = stated.is(Mechanism.WIN, "line");
    this.isExact = detail("exactly", Node::flag, false);

    this.byLeaving = detail("by-leaving", Node::flag, false);
    boolean onCurves = detail("on-curves", Node::flag, true);
    Set<Direction> directions =
        detail(
            "directions", value -> Stated.choices(value, Direction.class), Set.of(Direction.ANY));
    Set<Integer> outside = detail("outside", stated::points, Set.of());
    Board board = stated.board;
    Predicate<List<Integer>> heads =
        run -> Direction.allow(directions, board.point(run.get(0)), board.point(run.get(1)), 1);
    this.rows =
        new Rows(
            board, side, length, isExact, onCurves, heads.and(run -> !outside.containsAll(run)));
    this.tooLong =
        detail("longer", value -> value.oneOf("value", List.of("allowed", "forbidden")), "allowed")
                .equals("forbidden")
            ? new Rows(board, side, length + 1, false, onCurves, heads)
            : null;
  }

  private static int length(Node value) {
    return (value.isMapping()
            ? value
                .only(
                    "length",
                    "directions",
                    "exactly",
                    "on-curves",
                    "while-placing",
                    "outside",
                    "longer",
                    "by-leaving")
                .get("length")
            : value)
        .integer(2, 10);
  }

  private <T> T detail(String key, Function<Node, T> reader, T otherwise) {
    return stated.read(
        Mechanism.LINE,
        value -> value.isMapping() ? value.find(key).map(reader).orElse(otherwise) : otherwise,
        otherwise);
  }

  void check() {
    String needs = "needs \"line\" to say what a line is";
    stated.blameIf(wins && length == 0, Mechanism.WIN, needs);
    stated.blameIf(protect != Protect.NONE && length == 0, Mechanism.PROTECT, needs);
    stated.blameIf(byLeaving && !isExact, Mechanism.LINE, "by leaving needs \"exactly: yes\"");
  }

  /** Whether only a piece's arrival matters, and no move is forbidden for its line. */
  boolean arePlain() {
    return tooLong == null && !byLeaving;
  }

  boolean forbidAny() {
    return tooLong != null || whilePlacing == WhilePlacing.FORBIDDEN;
  }

  /** Whether a piece may not go to a point, for the line that it would make. */
  boolean forbid(Position position, int from, int to) {
    return (from == NOWHERE && whilePlacing == WhilePlacing.FORBIDDEN && include(position, to))
        || isTooLong(position, from, to);
  }

  private boolean isTooLong(Position position, int from, int to) {
    return tooLong != null && tooLong.heldThrough(position, to, vacated(position, from)) != null;
  }

  private static int vacated(Position position, int from) {
    return from != NOWHERE && position.height(from) == 1 ? from : NOWHERE;
  }

  /** Whether a piece that is about to go from {@code from} to {@code to} will make a line. */
  boolean areMadeBy(Position position, int from, int to) {
    if (from == NOWHERE) {
      return whilePlacing == WhilePlacing.COUNTS && include(position, to);
    }
    int vacated = vacated(position, from);
    return (!position.holds(side, to) && rows.heldThrough(position, to, vacated) != null)
        || (byLeaving && vacated == from && rows.leftBehind(position, from, to));
  }

  boolean include(Position position, int point) {
    return rows.heldThrough(position, point, NOWHERE) != null;
  }

  /** A piece that stands in a line, or -1. */
  int firstInLine(Position position) {
    int at = position.next(side, 0);
    while (at >= 0 && !include(position, at)) {
      at = position.next(side, at + 1);
    }
    return at;
  }

  /** The points of a line that this side holds, or none. */
  List<Integer> held(Position position) {
    int at = firstInLine(position);
    Rows.Row row = at < 0 ? null : rows.heldThrough(position, at, NOWHERE);
    return row == null
        ? List.of()
        : IntStream.concat(IntStream.of(at), IntStream.of(row.others)).boxed().toList();
  }

  /** How many empty points would complete a line. */
  int open(Position position) {
    int count = 0;
    for (int point = 0; point < stated.board.size(); point++) {
      count += position.isEmpty(point) && include(position, point) ? 1 : 0;
    }
    return count;
  }

  /** Adds a leg for each of this side's pieces that an enemy's new line may take. */
  void addTakes(Position position, Ints legs) {
    int before = legs.size();
    addTakes(position, protect != Protect.NONE, legs);
    if (legs.size() == before && protect == Protect.LINES_UNLESS_ALL) {
      addTakes(position, false, legs);
    }
  }

  private void addTakes(Position position, boolean onlyLoose, Ints legs) {
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      if (!onlyLoose || !include(position, at)) {
        legs.add(Legs.take(at));
      }
    }
  }

  /** Why a move is {@linkplain #forbid forbidden}. */
  Objection against(Position position, int from, int to) {
    return stated.objection(
        Mechanism.LINE,
        isTooLong(position, from, to)
            ? "no line may be longer than " + length
            : "no line may be made by placing");
  }

  Objection againstTaking(int point) {
    return stated.objection(
        Mechanism.PROTECT, "the piece on " + stated.board.name(point) + " stands in a line");
  }
}
