package org.tabularium.rules.pieces;

import static java.util.Objects.requireNonNull;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Words;

/** The points that the rules set apart, for marking on the board. */
final class SpecialPoints {
  private SpecialPoints() {}

  static List<Markings.Mark> marks(PieceRules rules) {
    return Stream.of(
            marks(
                rules,
                Markings.Sign.RESERVED,
                "may not be entered by ",
                kind -> kind.ground.barred()),
            marks(
                rules,
                Markings.Sign.HOSTILE,
                "counts as an enemy in capturing ",
                kind -> Custody.points(kind.stated, Mechanism.HOSTILE)),
            marks(
                rules,
                Markings.Sign.SAFE,
                "is safe for ",
                kind -> kind.stated.points(Mechanism.SAFE)),
            marks(
                rules,
                Markings.Sign.GOAL,
                "is a goal for ",
                kind -> kind.stated.points(Mechanism.REACH)))
        .flatMap(List::stream)
        .toList();
  }

  /** One mark for the points that concern the same kinds. What holds everywhere is no mark. */
  private static List<Markings.Mark> marks(
      PieceRules rules, Markings.Sign sign, String meaning, Function<Kind, Set<Integer>> points) {
    List<Kind> kinds = kinds(rules).toList();
    Map<Integer, List<Kind>> concerned = new TreeMap<>();
    for (Kind kind : kinds) {
      Set<Integer> own = points.apply(kind);
      if (own.size() < rules.board().size()) {
        own.forEach(point -> concerned.computeIfAbsent(point, any -> new ArrayList<>()).add(kind));
      }
    }
    return concerned.keySet().stream()
        .collect(Collectors.groupingBy(concerned::get, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            group ->
                new Markings.Mark(
                    sign, group.getValue(), NOWHERE, meaning + whom(rules, group.getKey())))
        .toList();
  }

  private static String whom(PieceRules rules, List<Kind> kinds) {
    List<Kind> others = kinds(rules).filter(kind -> !kinds.contains(kind)).toList();
    if (others.isEmpty()) {
      return "any piece";
    }
    // Ordinary pieces often bear their side's name, which would seem to take in its king.
    return others.size() < kinds.size() && others.stream().allMatch(kind -> kind.stated.kind() > 0)
        ? "any piece but " + names(rules, others)
        : names(rules, kinds);
  }

  private static String names(PieceRules rules, List<Kind> kinds) {
    return Words.series(
        kinds.stream()
            .map(
                kind ->
                    "the "
                        + (rules.army(kind.stated.side).size(kind.stated.kind()) == 1
                            ? kind.name.one()
                            : kind.name.many()))
            .distinct()
            .toList(),
        "and");
  }

  private static Stream<Kind> kinds(PieceRules rules) {
    return Stream.concat(Stream.of(rules.army(0).kinds), Stream.of(rules.army(1).kinds));
  }

  /** Those of one colour, where all the pieces start on it and no move changes colour. */
  static List<Integer> darkSquares(PieceRules rules) {
    Board board = rules.board();
    Position start = rules.start();
    int first = start.next(0, 0);
    if (!board.squares() || first < 0 || start.inHand(0) + start.inHand(1) > 0) {
      return List.of();
    }
    Map<Boolean, List<Integer>> squares =
        IntStream.range(0, board.size())
            .boxed()
            .collect(Collectors.partitioningBy(at -> colour(board, at) == colour(board, first)));
    List<Integer> dark = requireNonNull(squares.get(true));
    Position empty = rules.emptyBoard(0);
    boolean unused =
        requireNonNull(squares.get(false)).stream()
            .allMatch(
                to ->
                    start.isEmpty(to)
                        && kinds(rules)
                            .noneMatch(
                                kind ->
                                    dark.stream().anyMatch(from -> kind.mayGo(empty, from, to))));
    return unused ? dark : List.of();
  }

  private static int colour(Board board, int square) {
    return Math.floorMod(Math.round(board.point(square).x() + board.point(square).y()), 2);
  }
}
