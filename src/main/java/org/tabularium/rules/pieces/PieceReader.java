package org.tabularium.rules.pieces;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.PointSets;
import org.tabularium.rules.statement.Statement;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;

/** Turns what a clause states into settings for the engine. */
public final class PieceReader {

  private final Settings game;
  private final PointSets pointSets;

  public static Rules read(Board board, List<Side> sides, Statements statements) {
    var settings = new Settings(board, sides);
    var reader = new PieceReader(settings);
    statements.all().forEach(statement -> statements.attempt(() -> reader.read(statement)));
    statements.throwIfAny();
    var coverage = new Coverage(statements);
    coverage.check(settings);
    statements.throwIfAny();
    var rules = new PieceRules(settings);
    coverage.checkStart(rules);
    statements.throwIfAny();
    return rules;
  }

  private PieceReader(Settings game) {
    this.game = game;
    this.pointSets = new PointSets(game.board);
  }

  private void read(Statement statement) {
    Node value = statement.value();
    SideSettings side = game.sides.get(statement.side());
    switch (statement.mechanism()) {
      case BOARD -> {} // Drawn before any settings exist.
      case ZONES -> value.entries().forEach(pointSets::defineZone);
      case NUMBERS -> value.entries().forEach(this::number);
      case SETUP -> setUp(value, statement.side());
      case HAND -> side.hand = value.integer(1, Side.MOST_PIECES);
      case PLACE ->
          side.placesOn =
              value.words().equals(List.of("anywhere")) ? Set.of() : points(value, side);
      case FIRST -> {
        List<String> ids = game.sides.stream().map(each -> each.side.id()).toList();
        game.first = ids.indexOf(value.oneOf("side", ids));
      }
      case STEP -> side.steps = directions(value);
      case STACK -> side.stacks = value.flag();
      case FLY ->
          side.fliesWithAtMost =
              value.text().equals("always") ? Side.MOST_PIECES : value.integer(1, Side.MOST_PIECES);
      case HOP -> side.hopsOver = value.choice(SideSettings.Over.class);
      case DIRECTIONS -> side.directions = directions(value);
      case HOP_DIRECTIONS -> side.hopDirections = directions(value);
      case CHAIN -> side.chain = value.choice(SideSettings.Chain.class);
      case CAPTURE -> side.capture = value.choice(SideSettings.Capture.class);
      case CAPTURE_DIRECTIONS -> side.captureDirections = directions(value);
      case DECLINE -> side.mayDecline = value.flag();
      case SAFE -> side.safe = points(value, side);
      case COMPULSORY -> side.mustCapture = value.flag();
      case RETREAT -> side.retreatsOnlyToCapture = is(value, "to-capture", "free");
      case RETURN -> is(value, "to-capture"); // The listing knows no other way.
      case UNBLOCK -> side.mustUnblock = points(value, side);
      case LINE -> line(value, side);
      case PROTECT -> side.protect = value.choice(SideSettings.Protect.class);
      case HEMMED -> side.removedWhenHemmed = is(value, "removed", "stays");
      case WIN -> side.winsByLine = is(value, "line");
      case REACH -> side.winsByReaching = points(value, side);
      case FILL -> side.winsByFilling = points(value, side);
      case LOSE_WITH -> side.losesWithAtMost = value.integer(0, Side.MOST_PIECES);
      case BLOCKED -> side.blocked = value.choice(SideSettings.Blocked.class);
      case FINISH -> side.finish = points(value, side);
      case SCORE -> side.scoresOn = points(value, side);
      case REPETITION -> game.repetitions = value.integer(2, 10);
      case PASSES -> game.passes = value.integer(2, 10);
      case QUIET -> quiet(value);
      case DEADLOCK -> game.deadlockIsScored = is(value, "scored", "draw");
      default -> throw new IllegalArgumentException(statement.mechanism().name());
    }
  }

  private static boolean is(Node value, String wanted, String... others) {
    return value
        .oneOf("value", Stream.concat(Stream.of(wanted), Stream.of(others)).toList())
        .equals(wanted);
  }

  private static Set<Direction> directions(Node value) {
    return value.words().stream()
        .map(word -> value.choice(word, Direction.class))
        .collect(Collectors.toUnmodifiableSet());
  }

  private Set<Integer> points(Node value, SideSettings side) {
    return Set.copyOf(pointSets.read(value, side.side.forward()));
  }

  private void setUp(Node value, int side) {
    SideSettings own = game.sides.get(side);
    for (int point : pointSets.read(value, own.side.forward())) {
      if (game.sides.get(1 - side).setup.contains(point)) {
        throw value.mistake("both sides start on " + game.board.name(point));
      }
      own.setup.add(point);
    }
  }

  /** {@code top-row: 10..1} numbers the points from left to right; one number goes on them all. */
  private void number(String where, Node numbers) {
    List<Integer> points = pointSets.read(where, numbers, 1);
    String[] ends = numbers.text().split("\\.\\.", 2);
    int first = numbers.integer(ends[0], 0, 999);
    int last = numbers.integer(ends[ends.length - 1], 0, 999);
    if (first != last && Math.abs(last - first) + 1 != points.size()) {
      throw numbers.mistake(
          numbers.text() + " does not fit the " + points.size() + " points of " + where);
    }
    for (int i = 0; i < points.size(); i++) {
      game.numbers.put(points.get(i), first + i * Integer.signum(last - first));
    }
  }

  private static void line(Node value, SideSettings side) {
    side.lineLength =
        (value.isMapping()
                ? value
                    .only("length", "directions", "exactly", "on-curves", "while-placing")
                    .get("length")
                : value)
            .integer(2, 10);
    if (value.isMapping()) {
      value.find("directions").ifPresent(node -> side.lineDirections = directions(node));
      value
          .find("while-placing")
          .ifPresent(node -> side.whilePlacing = node.choice(SideSettings.WhilePlacing.class));
      value.find("exactly").ifPresent(node -> side.linesAreExact = node.flag());
      value.find("on-curves").ifPresent(node -> side.linesFollowCurves = node.flag());
    }
  }

  private void quiet(Node value) {
    game.quietTurns =
        (value.isMapping() ? value.only("turns", "advancing-counts").get("turns") : value)
            .integer(2, 1000);
    game.advanceBreaksQuiet =
        value.isMapping() && value.find("advancing-counts").map(Node::flag).orElse(false);
  }
}
