package org.tabularium.rules.track;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.PointSets;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** Makes a race game of what the clauses state. */
public final class TrackReader {
  private final Board board;
  private final List<Side> sides;
  private final Statements statements;
  private final PointSets pointSets;
  private final Track[] tracks;

  private TrackReader(Board board, List<Side> sides, Statements statements) {
    this.board = board;
    this.sides = sides;
    this.statements = statements;
    this.pointSets = new PointSets(board);
    this.tracks = new Track[sides.size()];
  }

  public static Rules read(Board board, List<Side> sides, Statements statements) {
    return new TrackReader(board, sides, statements).read();
  }

  private Rules read() {
    statements.checkStatedOnce();
    TrackCoverage.checkStated(statements, sides);
    statements
        .every(Mechanism.ZONES, 0)
        .forEach(zones -> statements.attempt(() -> zones.entries().forEach(pointSets::defineZone)));
    statements.throwIfAny();
    forEachSide(
        side -> tracks[side] = new Track(board, pointSets, sides.get(side), side, statements));
    var lots = new Lots(statements);
    var start = new TrackState(tracks, board.size());
    forEachSide(side -> setUp(start, side));
    List<String> ids = sides.stream().map(Side::id).toList();
    start.toMove =
        statements.read(Mechanism.FIRST, node -> ids.indexOf(node.oneOf("side", ids)), 0);
    int teams = statements.read(Mechanism.PARTNERS, this::teams, sides.size());
    Runner[] runners = runners(lots, teams);
    List<Finishing.Win> wins =
        IntStream.range(0, sides.size())
            .mapToObj(
                side ->
                    statements.read(
                        Mechanism.WIN,
                        side,
                        node -> node.choice(Finishing.Win.class),
                        Finishing.Win.FIRST_HOME))
            .toList();
    statements.blameIf(
        Set.copyOf(wins).size() > 1, Mechanism.WIN, 0, "must be the same for every side");
    boolean sitsOut = statements.read(Mechanism.SIT_OUT, Node::flag, true);
    int quietTurns = statements.read(Mechanism.QUIET, node -> node.integer(2, 1000), 0);
    Opening opening =
        statements
            .read(
                Mechanism.OPENING,
                node -> Optional.of(Opening.read(node, runners[start.toMove], lots)),
                Optional.<Opening>empty())
            .orElse(null);
    statements.throwIfAny();
    if (opening != null) {
      start.opening = Opening.DUE;
      // Until the throw that gives out the sides, nobody is the first side.
      start.toMove = opening.value() > 0 ? 0 : start.toMove;
    }
    var rules =
        new TrackRules(
            board,
            sides,
            teams,
            lots,
            runners,
            opening,
            new Finishing(wins.get(0), runners, teams, start),
            sitsOut,
            quietTurns,
            start);
    new TrackCoverage(statements, rules).check();
    statements.throwIfAny();
    return rules;
  }

  private void forEachSide(IntConsumer step) {
    IntStream.range(0, sides.size()).forEach(side -> statements.attempt(() -> step.accept(side)));
  }

  private int teams(Node node) {
    node.oneOf("value", List.of("opposite"));
    if (sides.size() < 4 || sides.size() % 2 != 0) {
      throw node.mistake("partners need four sides or six");
    }
    return sides.size() / 2;
  }

  private void setUp(TrackState start, int side) {
    int pieces =
        statements.read(Mechanism.HAND, side, node -> node.integer(1, Side.MOST_PIECES), 0);
    start.setOut(side, Track.START, pieces);
    for (Node node : statements.every(Mechanism.SETUP, side)) {
      for (int point : pointSets.read(node, sides.get(side).forward())) {
        if (tracks[side].at(point).isEmpty()) {
          throw node.mistake(
              board.name(point) + " is not on the route of " + Words.quoted(sides.get(side).id()));
        }
        if (++pieces > Side.MOST_PIECES) {
          throw node.mistake("a side may have at most " + Side.MOST_PIECES + " pieces");
        }
        start.put(side, tracks[side].at(point).get(0), 1);
      }
    }
  }

  private Runner[] runners(Lots lots, int teams) {
    int count = sides.size();
    var stated = new Stated[count];
    var duties = new Duties[count];
    var defences = new Defence[count];
    var runners = new Runner[count];
    Arrays.setAll(stated, side -> new Stated(statements, tracks[side], side));
    Arrays.setAll(duties, side -> new Duties(stated[side], lots.use == Lots.Use.DIVIDED));
    Arrays.setAll(defences, side -> new Defence(stated[side], duties[side]));
    for (int side = 0; side < count; side++) {
      var reach = new Reach(stated[side], lots.distances().keySet());
      int friends = 1 << side | 1 << ((side + teams) % count);
      runners[side] =
          new Runner(
              side,
              tracks[side],
              reach,
              duties[side],
              defences[side],
              new Landing(stated[side], reach, tracks, defences, friends),
              null);
    }
    return Stream.of(runners)
        .map(runner -> runner.sifting(Sieve.of(runners, runner.side())))
        .toArray(Runner[]::new);
  }
}
