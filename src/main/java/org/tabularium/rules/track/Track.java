package org.tabularium.rules.track;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.PointSets;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/**
 * One side's route, with its branches, as numbered places. A point that the route passes twice is
 * two places, so a place says both where a piece stands and where it goes next.
 */
final class Track {
  static final int START = 0;
  static final int BAR = 1;
  static final int OFF = 2;

  /** Where a piece is that has been taken for good. */
  static final int REMOVED = 3;

  static final int FIRST = 4;

  /** As a destination, the empty place that is farthest from the end. */
  static final int FIRST_EMPTY = 254;

  static final int NO_PLACE = 255;
  static final int MOST_PLACES = 250;

  /** The places beside the board, by their numbers. */
  static final List<String> TRAYS = List.of("start", "bar", "off", "removed");

  private static final String ROUND = "round";
  private static final Pattern STRETCH = Pattern.compile("=[a-z][a-z-]{0,19}");

  /**
   * @param kind tells this place from another on the same point; null for the first of them
   */
  private record Place(int point, @Nullable String stretch, @Nullable String kind) {}

  private final Board board;
  private final PointSets pointSets;
  private final int forward;
  private final List<Place> places = new ArrayList<>();
  private final List<List<Integer>> next = new ArrayList<>();
  private final List<List<Integer>> cuts = new ArrayList<>();
  private final List<Integer> previous = new ArrayList<>();
  private final List<Markings.Path> paths = new ArrayList<>();

  /**
   * By place. Those beside the board all have the point after the board's last, which stays empty.
   */
  final int[] points;

  /** By place, the next on the same point, in a ring. */
  final int[] twins;

  Track(Board board, PointSets pointSets, Side owner, int side, Statements stated) {
    this.board = board;
    this.pointSets = pointSets;
    this.forward = owner.forward();
    for (int place = 0; place < FIRST; place++) {
      add(new Place(board.size(), null, null));
    }
    route(stated.find(Mechanism.ROUTE, side).orElseThrow(), side);
    stated
        .every(Mechanism.FORK, side)
        .forEach(all -> all.list().forEach(path -> branch(path, next, side)));
    stated
        .every(Mechanism.SHORT_CUT, side)
        .forEach(all -> all.list().forEach(path -> branch(path, cuts, side)));
    this.points = places.stream().mapToInt(Place::point).toArray();
    this.twins = new int[size()];
    for (int place = 0; place < size(); place++) {
      List<Integer> alike = place < FIRST ? List.of(place) : at(points[place]);
      twins[place] = alike.get((alike.indexOf(place) + 1) % alike.size());
    }
  }

  private void route(Node node, int side) {
    List<String> words = node.words();
    boolean round = words.indexOf(ROUND) == words.size() - 1 && !words.isEmpty();
    List<Place> route = read(words.subList(0, words.size() - (round ? 1 : 0)), node);
    int last = extend(START, route, next, node);
    next.get(BAR).add(FIRST);
    next.get(last).add(round ? FIRST : OFF);
    previous.set(FIRST, round ? last : NO_PLACE);
    paths.add(
        new Markings.Path(
            side,
            Stream.concat(route.stream(), route.stream().limit(round ? 1 : 0))
                .map(Place::point)
                .toList(),
            false));
  }

  /** A branch leaves the route at its first point, and joins it again at its last. */
  private void branch(Node node, List<List<Integer>> leaving, int side) {
    List<Place> path = read(node.words(), node);
    int from = onRoute(path.get(0).point(), START, node);
    int to = onRoute(path.get(path.size() - 1).point(), from, node);
    int last = extend(from, path.subList(1, path.size() - 1), leaving, node);
    (last == from ? leaving : next).get(last).add(to);
    paths.add(new Markings.Path(side, path.stream().map(Place::point).toList(), true));
  }

  private List<Place> read(List<String> words, Node node) {
    List<Place> path = new ArrayList<>();
    String stretch = null;
    for (String word : words) {
      if (STRETCH.matcher(word).matches()) {
        stretch = word.substring(1);
        continue;
      }
      for (int point : pointSets.path(word, node)) {
        path.add(new Place(point, stretch, stretch));
      }
      checkRoom(path.size() - 2, node);
    }
    if (path.size() < 2) {
      throw node.mistake(
          "a route or a branch needs two points or more, with spaces between them and no commas");
    }
    return path;
  }

  /** Lays new places one after another, and returns the last. */
  private int extend(int from, List<Place> path, List<List<Integer>> leaving, Node node) {
    checkRoom(path.size(), node);
    int last = from;
    for (Place place : path) {
      long earlier =
          places.stream()
              .filter(
                  other ->
                      other.point() == place.point()
                          && Objects.equals(other.stretch(), place.stretch()))
              .count();
      // With its number in it, the name can be no stretch's own.
      String kind =
          earlier == 0
              ? place.stretch()
              : requireNonNullElse(place.stretch(), "visit") + "-" + (earlier + 1);
      (last == from ? leaving : next).get(last).add(size());
      add(new Place(place.point(), place.stretch(), kind));
      previous.set(size() - 1, last);
      last = size() - 1;
    }
    return last;
  }

  private void checkRoom(int more, Node node) {
    if (size() - FIRST + more > MOST_PLACES) {
      throw node.mistake("a route may have at most " + MOST_PLACES + " steps, with its branches");
    }
  }

  private void add(Place place) {
    places.add(place);
    next.add(new ArrayList<>());
    cuts.add(new ArrayList<>());
    previous.add(NO_PLACE);
  }

  private int onRoute(int point, int after, Node node) {
    List<Integer> visits = at(point);
    if (visits.isEmpty()) {
      throw node.mistake(
          "a branch begins and ends on the route, and " + board.name(point) + " is not on it");
    }
    return visits.stream().filter(place -> place > after).findFirst().orElse(visits.get(0));
  }

  int size() {
    return places.size();
  }

  /** The places on a point, in the order that they are reached. */
  List<Integer> at(int point) {
    return IntStream.range(FIRST, size())
        .filter(place -> places.get(place).point() == point)
        .boxed()
        .toList();
  }

  /** Where one step leads, straight on first. A piece that {@code setsOut} may take a short cut. */
  List<Integer> next(int place, boolean setsOut) {
    return setsOut
        ? Stream.concat(next.get(place).stream(), cuts.get(place).stream()).toList()
        : next.get(place);
  }

  int previous(int place) {
    return previous.get(place);
  }

  @Nullable String kind(int place) {
    return places.get(place).kind();
  }

  List<Markings.Path> paths() {
    return paths;
  }

  /** How a place is written in a move. */
  String name(int place) {
    return place >= FIRST && place != FIRST_EMPTY
        ? board.name(points[place])
        : place == OFF ? "off" : "start";
  }

  /** "to c2", "off the board". */
  String whither(int place) {
    return switch (place) {
      case START -> "to the start";
      case BAR -> "to the bar";
      case OFF -> "off the board";
      case REMOVED -> "out of the game";
      case FIRST_EMPTY -> "to the first empty place";
      default -> "to " + name(place);
    };
  }

  /** Of a point's places, the last before this one, or else the first. */
  static int nearestBehind(List<Integer> visits, int place) {
    return visits.stream()
        .filter(visit -> visit < place)
        .reduce((earlier, later) -> later)
        .orElse(visits.get(0));
  }

  /**
   * {@code c2} is every visit to c2, {@code =back} a whole stretch, and {@code c2=back} one visit.
   * Points that are not on this route are passed over.
   */
  List<Integer> named(String word, Node where) {
    String[] parts = word.split("=", 2);
    List<Integer> wanted = parts[0].isEmpty() ? null : pointSets.read(parts[0], where, forward);
    String stretch = parts.length == 1 ? null : parts[1];
    List<String> stretches =
        places.stream().map(Place::stretch).filter(Objects::nonNull).distinct().toList();
    if (stretch != null && !stretches.contains(stretch)) {
      throw where.mistake(Words.unknown("stretch of the route", stretch, stretches));
    }
    return IntStream.range(FIRST, size())
        .filter(place -> wanted == null || wanted.contains(points[place]))
        .filter(place -> stretch == null || stretch.equals(places.get(place).stretch()))
        .boxed()
        .toList();
  }
}
