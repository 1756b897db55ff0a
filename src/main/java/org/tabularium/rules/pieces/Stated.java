package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.PointSets;
import org.tabularium.rules.statement.Statement;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Mistake;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** What the clauses state for one side, or for one kind of its pieces. */
final class Stated {
  private static final int WHOLE_SIDE = -1;

  final Statements statements;
  final Board board;
  final int side;
  final Side player;
  private final int kind;
  private final List<Side> players;
  private final List<List<KindName>> kinds;
  private final PointSets pointSets;

  /** For the first side, and for the rules of the whole game. */
  Stated(Board board, List<Side> players, Statements statements) {
    this.statements = statements;
    this.board = board;
    this.players = players;
    this.side = 0;
    this.player = players.get(0);
    this.kind = WHOLE_SIDE;
    this.kinds =
        List.of(
            KindName.read(statements, 0, players.get(0)),
            KindName.read(statements, 1, players.get(1)));
    this.pointSets = new PointSets(board);
    for (Node zones : statements.every(Mechanism.ZONES, 0)) {
      statements.attempt(() -> zones.entries().forEach(pointSets::defineZone));
    }
  }

  private Stated(Stated game, int side, int kind) {
    this.statements = game.statements;
    this.board = game.board;
    this.players = game.players;
    this.side = side;
    this.player = players.get(side);
    this.kind = kind;
    this.kinds = game.kinds;
    this.pointSets = game.pointSets;
  }

  Stated enemy() {
    return new Stated(this, 1 - side, WHOLE_SIDE);
  }

  Stated wholeSide() {
    return new Stated(this, side, WHOLE_SIDE);
  }

  List<Stated> eachKind() {
    return IntStream.range(0, kinds().size())
        .mapToObj(each -> new Stated(this, side, each))
        .toList();
  }

  List<KindName> kinds() {
    return kinds.get(side);
  }

  int kind() {
    return kind;
  }

  /** The number of the kind that {@code word}, a part of a value, names. */
  int kindNamed(String word, Node where) {
    List<String> ids = kinds().stream().map(KindName::id).filter(id -> !id.isEmpty()).toList();
    if (!ids.contains(word)) {
      throw where.mistake(
          Words.unknown("kind", word, ids)
              + (ids.isEmpty()
                  ? "; name it under \"kinds\" for "
                      + Words.quoted(player.id())
                      + ", or keep the clause to the other side"
                  : ""));
    }
    return ids.indexOf(word);
  }

  /** "the king", or "a piece" where there is no other kind. */
  String subject() {
    return kind == WHOLE_SIDE || kinds().size() == 1 ? "a piece" : "the " + kinds().get(kind).one();
  }

  /** How a mistake in a file names this side or kind. */
  String name() {
    return (kind == WHOLE_SIDE || kinds().size() == 1
            ? ""
            : Words.quoted(kinds().get(kind).id()) + " of ")
        + Words.quoted(player.id());
  }

  /** What is stated for this very kind comes before what is stated for all. */
  List<Node> every(Mechanism mechanism) {
    return statements.of(mechanism, side).stream()
        .filter(
            each ->
                each.kinds().isEmpty()
                    || (kind != WHOLE_SIDE && each.kinds().contains(kinds().get(kind).id())))
        .sorted(Comparator.comparing(each -> each.kinds().isEmpty()))
        .map(Statement::value)
        .toList();
  }

  Optional<Node> find(Mechanism mechanism) {
    return every(mechanism).stream().findFirst();
  }

  boolean has(Mechanism mechanism) {
    return find(mechanism).isPresent();
  }

  /** What a statement says, or {@code otherwise} where there is none or it has a mistake. */
  <T> T read(Mechanism mechanism, Function<Node, T> reader, T otherwise) {
    try {
      return find(mechanism).map(reader).orElse(otherwise);
    } catch (Mistake mistake) {
      statements.add(mistake);
      return otherwise;
    }
  }

  /** Each item of each statement of a mechanism that several clauses add to. */
  <T> List<T> readEach(Mechanism mechanism, Function<Node, T> reader) {
    List<T> found = new ArrayList<>();
    for (Node value : every(mechanism)) {
      value.list().forEach(item -> statements.attempt(() -> found.add(reader.apply(item))));
    }
    return List.copyOf(found);
  }

  boolean flag(Mechanism mechanism) {
    return read(mechanism, Node::flag, false);
  }

  /** Whether the value is {@code wanted}, and not one of the others that it may be. */
  boolean is(Mechanism mechanism, String wanted, String... others) {
    List<String> known = Stream.concat(Stream.of(wanted), Stream.of(others)).toList();
    return read(mechanism, value -> value.oneOf("value", known).equals(wanted), false);
  }

  <E extends Enum<E>> Set<E> choices(Mechanism mechanism, Class<E> type) {
    return read(mechanism, value -> choices(value, type), Set.of());
  }

  static <E extends Enum<E>> Set<E> choices(Node value, Class<E> type) {
    return value.words().stream()
        .map(word -> value.choice(word, type))
        .collect(Collectors.toUnmodifiableSet());
  }

  /** The pairs of points that head as a key allows, or all where it is not stated. */
  PointTable.Pairs heading(Mechanism mechanism) {
    return has(mechanism) ? heading(choices(mechanism, Direction.class)) : (from, to) -> true;
  }

  PointTable.Pairs heading(Set<Direction> directions) {
    return (from, to) ->
        Direction.allow(directions, board.point(from), board.point(to), player.forward());
  }

  Set<Integer> points(Mechanism mechanism) {
    return read(mechanism, this::points, Set.of());
  }

  Set<Integer> points(Node value) {
    return Set.copyOf(pointSets.read(value, player.forward()));
  }

  PointSets pointSets() {
    return pointSets;
  }

  Set<Integer> everywhere() {
    return Set.copyOf(IntStream.range(0, board.size()).boxed().toList());
  }

  void blameIf(boolean wrong, Mechanism mechanism, String cause) {
    if (wrong) {
      String whose = kind == WHOLE_SIDE || kinds().size() == 1 ? "" : ", for " + name();
      String key = Words.quoted(Words.key(mechanism));
      find(mechanism)
          .map(value -> value.mistake(key + " " + cause + whose + statements.under()))
          .ifPresent(statements::add);
    }
  }

  Objection objection(Mechanism mechanism, String why) {
    return new Objection(why, mechanism, side, find(mechanism).orElse(null));
  }
}
