package org.tabularium.rules.drawing;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** The building blocks of boards drawn with lines. */
final class Figures {
  private enum Diagonals {
    NONE,
    MAIN,
    CROSSES,
    ALL
  }

  static final String CENTRE = "z1";

  private final Paper paper;
  private final Sketch sketch;

  Figures(Paper paper, Sketch sketch) {
    this.paper = paper;
    this.sketch = sketch;
  }

  void grid(Node block) {
    block.only("from", "to", "diagonals");
    String from = Paper.checkedName(block.get("from").text(), block.get("from"));
    String to = Paper.checkedName(block.get("to").text(), block.get("to"));
    int left = Math.min(Paper.column(from), Paper.column(to));
    int bottom = Math.min(Paper.row(from), Paper.row(to));
    int width = Math.abs(Paper.column(to) - Paper.column(from));
    int height = Math.abs(Paper.row(to) - Paper.row(from));
    if (width == 0 || height == 0) {
      throw block.mistake("\"from\" and \"to\" must be opposite corners of the grid");
    }
    for (int row = bottom; row <= bottom + height; row++) {
      run(left, row, 1, 0, width, block);
    }
    for (int column = left; column <= left + width; column++) {
      run(column, bottom, 0, 1, height, block);
    }
    Diagonals diagonals =
        block.find("diagonals").map(node -> node.choice(Diagonals.class)).orElse(Diagonals.NONE);
    int span =
        switch (diagonals) {
          case NONE -> 0;
          case MAIN -> width;
          case CROSSES -> 2;
          case ALL -> 1;
        };
    if (diagonals == Diagonals.MAIN && width != height) {
      throw block.mistake("\"main\" diagonals need a square grid");
    }
    if (diagonals == Diagonals.CROSSES && (width % 2 != 0 || height % 2 != 0)) {
      throw block.mistake("\"crosses\" need an odd number of lines each way");
    }
    for (int x = 0; span > 0 && x < width; x += span) {
      for (int y = 0; y < height; y += span) {
        run(left + x, bottom + y, 1, 1, span, block);
        run(left + x, bottom + y + span, 1, -1, span, block);
      }
    }
  }

  private void run(int column, int row, int across, int up, int steps, Node block) {
    sketch.stroke(
        IntStream.rangeClosed(0, steps)
            .mapToObj(i -> Paper.name(column + i * across, row + i * up))
            .toList(),
        block);
  }

  /** Joins each point of the base to the apex, and crosses those lines at even intervals. */
  void triangle(Node block) {
    block.only("apex", "base", "crossbars");
    Spot apex = paper.spot(block.get("apex").text(), block.get("apex"));
    List<Spot> base = spots(block.get("base"), 2);
    int levels = 1 + block.find("crossbars").map(node -> node.integer(0, 20)).orElse(0);
    for (int level = 1; level <= levels; level++) {
      double fraction = (double) level / levels;
      stroke(base.stream().map(foot -> apex.towards(foot, fraction)).toList(), block);
    }
    base.forEach(foot -> stroke(List.of(apex, foot), block));
  }

  /** Evenly spaced polygons from the outer to the inner one, with spokes across them. */
  void concentric(Node block) {
    block.only("outer", "inner", "figures", "spokes");
    List<Spot> outer = spots(block.get("outer"), 3);
    List<Spot> inner = spots(block.get("inner"), 3);
    if (outer.size() != inner.size()) {
      throw block.mistake("\"outer\" and \"inner\" must list the same number of corners");
    }
    if (!goesRound(outer) || !goesRound(inner)) {
      throw block.mistake("list the corners in order round each figure, as in \"a1 g1 g7 a7\"");
    }
    if (IntStream.range(0, outer.size())
        .anyMatch(
            corner ->
                inner.stream()
                    .anyMatch(
                        other ->
                            other.distance(outer.get(corner))
                                < inner.get(corner).distance(outer.get(corner))
                                    - Spot.TOLERANCE))) {
      throw block.mistake(
          "\"inner\" must begin at the same corner as \"outer\", and go the same way round");
    }
    int figures = block.find("figures").map(node -> node.integer(2, 20)).orElse(2);
    for (int side = 0; side < outer.size(); side++) {
      int next = (side + 1) % outer.size();
      for (int figure = 0; figure < figures; figure++) {
        double inward = (double) figure / (figures - 1);
        stroke(
            List.of(
                outer.get(side).towards(inner.get(side), inward),
                outer.get(next).towards(inner.get(next), inward)),
            block);
      }
    }
    block
        .find("spokes")
        .ifPresent(
            spokes -> {
              for (String spoke : spokes.words()) {
                for (double around : spokePlaces(spoke, outer, spokes)) {
                  Spot from = along(outer, around);
                  Spot to = along(inner, around);
                  stroke(
                      IntStream.range(0, figures)
                          .mapToObj(i -> from.towards(to, (double) i / (figures - 1)))
                          .toList(),
                      spokes);
                }
              }
            });
  }

  /** Whether the corners always turn the same way. */
  private static boolean goesRound(List<Spot> corners) {
    int count = corners.size();
    return IntStream.range(0, count)
            .mapToDouble(
                i ->
                    Math.signum(
                        corners
                            .get(i)
                            .turn(
                                corners.get((i + count - 1) % count),
                                corners.get((i + 1) % count))))
            .filter(way -> way != 0)
            .distinct()
            .count()
        == 1;
  }

  /** How far round the figure each spoke stands: 1.5 is the middle of its second side. */
  private double[] spokePlaces(String spoke, List<Spot> outer, Node where) {
    if (spoke.equals("corners") || spoke.equals("midpoints")) {
      double offset = spoke.equals("corners") ? 0 : 0.5;
      return IntStream.range(0, outer.size()).mapToDouble(side -> side + offset).toArray();
    }
    if (!Character.isDigit(spoke.charAt(spoke.length() - 1))) {
      throw where.mistake(Words.unknown("spoke", spoke, List.of("corners", "midpoints")));
    }
    Spot spot = paper.spot(spoke, where);
    for (int side = 0; side < outer.size(); side++) {
      Spot from = outer.get(side);
      Spot to = outer.get((side + 1) % outer.size());
      if (spot.between(from, to)) {
        return new double[] {side + from.distance(spot) / from.distance(to)};
      }
    }
    throw where.mistake(spoke + " is not on the outer figure");
  }

  private static Spot along(List<Spot> corners, double around) {
    int side = (int) around;
    return corners
        .get(side % corners.size())
        .towards(corners.get((side + 1) % corners.size()), around - side);
  }

  /**
   * Circles round a centre, crossed by spokes. A letter names a spoke, clockwise from the top, and
   * a number a ring.
   */
  void circles(Node block) {
    block.only("rings", "spokes", "centre");
    int rings = block.get("rings").integer(1, 15);
    int spokes = block.get("spokes").integer(3, 24);
    boolean centre = block.find("centre").map(Node::flag).orElse(true);
    paper.place(CENTRE, new Spot(0, 0));
    for (int spoke = 0; spoke < spokes; spoke++) {
      List<String> names = new ArrayList<>(centre ? List.of(CENTRE) : List.of());
      for (int ring = 0; ring < rings; ring++) {
        double angle = 2 * Math.PI * spoke / spokes;
        // Rounded, so that points of one row have exactly one height.
        paper.place(
            Paper.name(spoke, ring),
            new Spot(
                Math.rint(1e4 * (ring + 1) * Math.sin(angle)) / 1e4 + 0.0,
                Math.rint(1e4 * (ring + 1) * Math.cos(angle)) / 1e4 + 0.0));
        names.add(Paper.name(spoke, ring));
      }
      if (names.size() > 1) {
        sketch.stroke(names, block);
      }
    }
    IntStream.range(0, rings)
        .forEach(
            ring ->
                sketch.curve(
                    IntStream.rangeClosed(0, spokes)
                        .mapToObj(spoke -> Paper.name(spoke % spokes, ring))
                        .toList(),
                    block));
  }

  /** Squares in centred rows, or wherever they are named. Each touches the eight around it. */
  void squares(Node block) {
    if (block.only("rows", "at").entries().size() > 1) {
      throw block.mistake("give the squares under \"rows\" or under \"at\", not both");
    }
    Node where = block.find("at").orElseGet(() -> block.get("rows"));
    Set<String> squares = new LinkedHashSet<>();
    for (String square : block.find("at").isPresent() ? Paper.names(where) : centred(where)) {
      squares.add(square);
      sketch.point(square, where);
    }
    for (String square : squares) {
      for (int[] way : new int[][] {{1, 0}, {1, 1}, {0, 1}, {-1, 1}}) {
        String neighbour = Paper.name(Paper.column(square) + way[0], Paper.row(square) + way[1]);
        if (squares.contains(neighbour)) {
          sketch.stroke(List.of(square, neighbour), where);
        }
      }
    }
  }

  /** From the bottom up. */
  private static List<String> centred(Node rows) {
    List<Integer> widths = rows.words().stream().map(word -> rows.integer(word, 1, 26)).toList();
    int widest = widths.stream().mapToInt(width -> width).max().orElse(0);
    List<String> squares = new ArrayList<>();
    for (int row = 0; row < widths.size(); row++) {
      int margin = widest - widths.get(row);
      if (margin % 2 != 0) {
        throw rows.mistake("rows are centred, so their lengths must be all even or all odd");
      }
      for (int column = margin / 2; column < widest - margin / 2; column++) {
        squares.add(Paper.name(column, row));
      }
    }
    return squares;
  }

  private List<Spot> spots(Node names, int least) {
    if (names.words().size() < least) {
      throw names.mistake("name " + least + " points or more here");
    }
    return names.words().stream().map(name -> paper.spot(name, names)).toList();
  }

  private void stroke(List<Spot> spots, Node where) {
    sketch.stroke(spots.stream().map(spot -> paper.nameAt(spot, where)).toList(), where);
  }
}
