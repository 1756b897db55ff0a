package org.tabularium.rules.sowing;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.rules.Tray;
import org.tabularium.rules.statement.PointSets;
import org.tabularium.rules.statement.Statement;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** Who owns each hole, and which holes face each other. */
final class Holes {
  static final int NOBODY = -1;
  private static final List<String> AREAS = List.of("any", "own", "enemy", "inner", "outer");

  final Board board;
  final int count;
  final int rows;
  final int[] owner;

  /** By side. */
  final int[][] owned = new int[2][];

  private final List<Side> sides;
  private final PointSets pointSets;

  Holes(Board board, List<Side> sides, Statements statements) {
    this.board = board;
    this.sides = sides;
    this.count = board.size();
    this.rows = (int) board.point(count - 1).y() + 1;
    this.pointSets = new PointSets(board);
    this.owner = new int[count];
    Arrays.fill(owner, NOBODY);
    if (sides.get(0).forward() == sides.get(1).forward()) {
      statements.inGeneral(
          "the sides of a sowing game face each other, so one needs \"home: top\" and the other"
              + " \"home: bottom\"");
      statements.throwIfAny();
    }
    for (int side = 0; side < 2; side++) {
      int own = side;
      List<Statement> stated = statements.of(Mechanism.OWN, side);
      statements.attempt(
          () -> {
            for (int hole :
                stated.isEmpty() ? nearHalf(own) : named(stated.get(0), stated.get(0).value())) {
              if (owner[hole] == 1 - own) {
                statements.inGeneral("both sides own " + board.name(hole) + "; mend \"own\"");
              }
              owner[hole] = own;
            }
          });
      owned[side] = matching(hole -> owner[hole] == own);
    }
    statements.throwIfAny();
  }

  /** With three rows, it takes in the right half of the middle one. */
  private List<Integer> nearHalf(int side) {
    return IntStream.range(0, count)
        .filter(
            hole -> 2 * row(hole) + 1 < rows || (2 * row(hole) + 1 == rows && hole > turned(hole)))
        .mapToObj(hole -> seenBy(side, hole))
        .toList();
  }

  int[] matching(IntPredicate test) {
    return IntStream.range(0, count).filter(test).toArray();
  }

  /** A side's store, which is numbered after the holes. */
  int store(int side) {
    return count + side;
  }

  String name(int place) {
    return place < count ? board.name(place) : Tray.name(place - count, true);
  }

  /** Counted from 0 at the bottom. */
  int row(int hole) {
    return hole % rows;
  }

  /** The hole that is to this side what {@code hole} is to the side at the bottom. */
  int seenBy(int side, int hole) {
    return sides.get(side).forward() > 0 ? hole : turned(hole);
  }

  private int turned(int hole) {
    return count - 1 - hole;
  }

  /** The holes across from one, the nearest first. */
  List<Integer> facing(int hole) {
    return IntStream.range(hole - row(hole), hole - row(hole) + rows)
        .filter(other -> other != hole && (rows == 2 || owner[other] != owner[hole]))
        .boxed()
        .sorted(Comparator.comparingInt(other -> Math.abs(other - hole)))
        .toList();
  }

  /** A rule for both sides names holes as the bottom side has them. */
  List<Integer> named(Statement statement, Node node) {
    return node.words().stream().flatMap(word -> named(statement, word, node).stream()).toList();
  }

  /** {@code b1*3} gives b1 three times. */
  List<Integer> named(Statement statement, String word, Node where) {
    String[] pile = word.split("\\*", 2);
    int times = pile.length == 1 ? 1 : where.integer(pile[1], 1, Side.MOST_PIECES);
    Stream<Integer> meant;
    if (AREAS.contains(pile[0])) {
      boolean[] area = area(statement, List.of(pile[0]), where);
      meant = IntStream.of(matching(hole -> area[hole])).boxed();
    } else {
      meant =
          pointSets
              .read(pile[0], where, statement.shared() ? 1 : sides.get(statement.side()).forward())
              .stream()
              .map(hole -> meant(statement, hole));
    }
    return meant.flatMap(hole -> Collections.nCopies(times, hole).stream()).toList();
  }

  /** In the order travelled. */
  List<Integer> path(Statement statement) {
    return statement.value().words().stream()
        .flatMap(word -> pointSets.path(word, statement.value()).stream())
        .map(hole -> meant(statement, hole))
        .toList();
  }

  private int meant(Statement statement, int hole) {
    return statement.shared() ? seenBy(statement.side(), hole) : hole;
  }

  /** By hole, whether a word such as "enemy", or a name, takes it in. */
  boolean[] area(Statement statement, List<String> words, Node where) {
    int side = statement.side();
    var area = new boolean[count];
    for (String word : words) {
      IntPredicate within =
          switch (word) {
            case "any" -> hole -> true;
            case "own" -> hole -> owner[hole] == side;
            case "enemy" -> hole -> owner[hole] == 1 - side;
            case "inner" -> hole -> owner[hole] == side && row(seenBy(side, hole)) > 0;
            case "outer" -> hole -> owner[hole] == side && row(seenBy(side, hole)) == 0;
            default -> {
              if (!word.matches(".*\\d.*")) {
                throw where.mistake(Words.unknown("place", word, AREAS));
              }
              yield named(statement, word, where)::contains;
            }
          };
      int[] holes = matching(within);
      if (holes.length == 0) {
        throw where.mistake("this board has no " + word + " holes");
      }
      IntStream.of(holes).forEach(hole -> area[hole] = true);
    }
    return area;
  }
}
