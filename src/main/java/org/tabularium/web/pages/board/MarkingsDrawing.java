package org.tabularium.web.pages.board;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Rules;
import org.tabularium.text.Words;

/** The routes and marked places of a board, laid out for SVG, with their key. */
public final class MarkingsDrawing {
  /** A line for the light side must show on a light board. */
  private static final String FIRST_COLOUR = "#b07d12";

  private static final int STEPS_BETWEEN_ARROWHEADS = 3;

  /** A mark on more points than this, such as a whole edge, is drawn quietly and not listed. */
  private static final int MANY_POINTS = 16;

  /**
   * A route, or the same route of several sides.
   *
   * @param sides counted from 1, with spaces between
   * @param whose their names
   * @param through its points, for those who cannot see it
   */
  public record Route(
      String sides,
      String whose,
      String line,
      String arrowheads,
      String colour,
      String dashes,
      String through) {}

  /** A sign's SVG path, and whether it is drawn small and faint. */
  public record Sign(String path, boolean quiet) {}

  /** A line of the key: a sign, and what it means on which points. */
  public record Key(Sign sign, String text) {}

  private record At(double x, double y) {
    At plus(At other, double times) {
      return new At(x + other.x * times, y + other.y * times);
    }

    /** A step of length 1 towards another place. */
    At towards(At other) {
      double length = Math.max(1e-9, Math.hypot(other.x - x, other.y - y));
      return new At((other.x - x) / length, (other.y - y) / length);
    }

    At right() {
      return new At(-y, x);
    }

    String text() {
      return Math.round(x) + " " + Math.round(y);
    }
  }

  private final Rules rules;
  private final Markings markings;
  private final Layout layout;

  MarkingsDrawing(Rules rules, Layout layout) {
    this.rules = rules;
    this.markings = rules.display().markings();
    this.layout = layout;
  }

  public List<Route> routes() {
    Map<List<Markings.Path>, List<Integer>> alike = new LinkedHashMap<>();
    for (int side = 0; side < rules.sides().size(); side++) {
      int own = side;
      List<Markings.Path> paths =
          markings.paths().stream()
              .filter(path -> path.side() == own)
              .map(path -> new Markings.Path(0, path.points(), path.branch()))
              .toList();
      if (!paths.isEmpty()) {
        alike.computeIfAbsent(paths, unused -> new ArrayList<>()).add(side);
      }
    }
    List<Route> routes = new ArrayList<>();
    alike.forEach((paths, sides) -> routes.add(route(paths, sides, routes.size())));
    return routes;
  }

  private Route route(List<Markings.Path> paths, List<Integer> sides, int lane) {
    var line = new StringBuilder();
    var heads = new StringBuilder();
    for (Markings.Path path : paths) {
      List<At> places = keepingRight(path.points(), 6 + 5 * lane);
      for (int i = 0; i < places.size(); i++) {
        line.append(i == 0 ? 'M' : 'L').append(places.get(i).text());
        if (i % STEPS_BETWEEN_ARROWHEADS == 1 || (i > 0 && i == places.size() - 1)) {
          At from = places.get(i - 1);
          At middle = from.plus(places.get(i).plus(from, -1), 0.55);
          heads.append(arrowhead(middle, from.towards(places.get(i))));
        }
      }
    }
    int first = sides.get(0) + 1;
    return new Route(
        sides.stream().map(side -> String.valueOf(side + 1)).collect(joining(" ")),
        Words.series(sides.stream().map(side -> rules.sides().get(side).name()).toList(), "and"),
        line.toString(),
        heads.toString(),
        first == 1 ? FIRST_COLOUR : Piece.colour(first),
        lane == 0 ? "none" : (10 - lane) + " " + (2 + lane),
        paths.stream()
            .map(path -> (path.branch() ? "or by " : "") + rules.board().names(path.points(), " "))
            .collect(joining("; ")));
  }

  /** A route keeps to the right, so that a way out and a way back lie side by side. */
  private List<At> keepingRight(List<Integer> points, int offset) {
    List<At> centres = new ArrayList<>();
    points.stream()
        .map(this::at)
        .forEach(
            at -> {
              if (centres.isEmpty() || !centres.get(centres.size() - 1).equals(at)) {
                centres.add(at);
              }
            });
    List<At> places = new ArrayList<>();
    for (int i = 0; i < centres.size() && centres.size() > 1; i++) {
      At here = centres.get(i);
      At in = i == 0 ? here.towards(centres.get(1)) : centres.get(i - 1).towards(here);
      At out = i == centres.size() - 1 ? in : here.towards(centres.get(i + 1));
      double straightness = 1 + in.x() * out.x() + in.y() * out.y();
      places.add(
          straightness < 0.3 ? here : here.plus(in.plus(out, 1).right(), offset / straightness));
    }
    return places;
  }

  /** An arrow from each place that sends a piece to another, as one SVG path. */
  public String arrows() {
    var path = new StringBuilder();
    for (Markings.Mark mark : markings.marks()) {
      for (int point : mark.leadsTo() == Board.NOWHERE ? List.<Integer>of() : mark.points()) {
        At from = at(point);
        At to = at(mark.leadsTo());
        At bend = from.plus(to.plus(from, -1), 0.5).plus(from.towards(to).right(), Layout.UNIT);
        At tip = to.plus(to.towards(bend), 22);
        path.append(
                "M"
                    + from.plus(from.towards(bend), 22).text()
                    + "Q"
                    + bend.text()
                    + " "
                    + tip.text())
            .append(arrowhead(tip, bend.towards(to)));
      }
    }
    return path.toString();
  }

  private static String arrowhead(At tip, At heading) {
    At back = tip.plus(heading, -7);
    return "M"
        + back.plus(heading.right(), 5).text()
        + "L"
        + tip.text()
        + "L"
        + back.plus(heading.right(), -5).text();
  }

  private At at(int point) {
    return new At(layout.x(rules.board().point(point)), layout.y(rules.board().point(point)));
  }

  public List<Key> key() {
    return markings.marks().stream()
        .map(
            mark ->
                new Key(
                    sign(mark),
                    (sign(mark).quiet()
                            ? mark.points().size() + " marked " + rules.board().style().places
                            : rules.board().names(mark.points(), ", "))
                        + (mark.points().size() > 1 ? ": each " : " ")
                        + mark.meaning()))
        .toList();
  }

  /** What the letters on pieces mean, or nothing. */
  public String badges() {
    return markings.kinds().stream()
        .map(kind -> Piece.badge(kind) + " is “" + kind + "”")
        .collect(joining(", "));
  }

  List<Sign> signs(int point) {
    return on(point).map(MarkingsDrawing::sign).distinct().toList();
  }

  private static Sign sign(Markings.Mark mark) {
    return new Sign(path(mark.sign()), mark.points().size() > MANY_POINTS);
  }

  String meaning(int point) {
    return on(point).map(Markings.Mark::meaning).collect(joining(", "));
  }

  private Stream<Markings.Mark> on(int point) {
    return markings.marks().stream().filter(mark -> mark.points().contains(point));
  }

  /** Each reaches past a piece that stands on it, and can be read on top of the others. */
  private static String path(Markings.Sign sign) {
    return switch (sign) {
      case AGAIN ->
          "M0 0Q-10-20 0-27Q10-20 0 0Q7-21 19-19Q21-7 0 0Q20-10 27 0Q20 10 0 0Q21 7 19 19Q7 21 0"
              + " 0Q10 20 0 27Q-10 20 0 0Q-7 21-19 19Q-21 7 0 0Q-20 10-27 0Q-20-10 0"
              + " 0Q-21-7-19-19Q-7-21 0 0";
      case SAFE -> "M-26-26L26 26M26-26L-26 26";
      case SEND ->
          "M-27-9l9-6 9 6 9-6 9 6 9-6 9 6M-27 3l9-6 9 6 9-6 9 6 9-6 9 6M-27 15l9-6 9 6 9-6 9 6 9-6"
              + " 9 6";
      case HOLD -> "M-24-24H24V24H-24Z";
      case STOP -> "M0-29L29 0 0 29-29 0Z";
      case GOAL ->
          "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0";
      case RESERVED -> "M-27-27h13l-13 13zM27-27v13l-13-13zM27 27h-13l13-13zM-27 27v-13l13 13z";
      case HOSTILE -> "M0-29L7-7 29 0 7 7 0 29-7 7-29 0-7-7Z";
    };
  }
}
