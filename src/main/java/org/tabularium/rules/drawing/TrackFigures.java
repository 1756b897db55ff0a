package org.tabularium.rules.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tabularium.text.Node;

/**
 * The building blocks of boards with a track: runs of holes, a spiral, the tables board, and rows
 * of pits.
 */
record TrackFigures(Paper paper, Sketch sketch) {
  /** How far apart a spiral's coils are, where its squares are 1 apart. */
  private static final double COIL = 1.15;

  private static final int TABLES_HEIGHT = 5;

  /** One run. Its holes are spread evenly between those of them that {@code points} has placed. */
  void holes(Node run) {
    List<String> names = Paper.names(run);
    int last = -1;
    for (int i = 0; i < names.size(); i++) {
      if (paper.isPlaced(names.get(i))) {
        for (int between = last + 1; last >= 0 && between < i; between++) {
          paper.place(
              names.get(between),
              paper
                  .spot(names.get(last), run)
                  .towards(paper.spot(names.get(i), run), (double) (between - last) / (i - last)));
        }
        last = i;
      }
    }
    names.forEach(name -> sketch.point(name, run));
    if (names.size() > 1) {
      sketch.stroke(names, run);
    }
  }

  /** Squares a1, a2, … from the outer end inwards, and the centre, z1. */
  void spiral(Node block) {
    int squares = block.only("squares").get("squares").integer(6, 99);
    List<String> names = new ArrayList<>(List.of(Figures.CENTRE));
    paper.place(Figures.CENTRE, new Spot(0, 0));
    double angle = 2 * Math.PI;
    for (int square = squares - 1; square >= 0; square--) {
      double radius = COIL * angle / (2 * Math.PI);
      paper.place(
          Paper.name(0, square),
          new Spot(rounded(radius * Math.sin(angle)), rounded(radius * Math.cos(angle))));
      names.add(Paper.name(0, square));
      angle += 2 * Math.asin(0.5 / radius);
    }
    sketch.curve(names, block);
  }

  private static double rounded(double coordinate) {
    return Math.rint(1e4 * coordinate) / 1e4 + 0.0;
  }

  /** Equal rows of holes to sow in. */
  void pits(Node block) {
    int rows = block.only("rows", "holes").get("rows").integer(2, 4);
    int holes = block.get("holes").integer(2, 26);
    for (int row = 0; row < rows; row++) {
      int inRow = row;
      sketch.stroke(
          IntStream.range(0, holes).mapToObj(column -> Paper.name(column, inRow)).toList(), block);
    }
  }

  /** Two rows of points that face each other, with a bar across the middle. */
  void tables(Node block) {
    Node count = block.only("points").get("points");
    int points = count.integer(2, 26);
    if (points % 2 != 0) {
      throw count.mistake("the bar halves each row, so give an even number");
    }
    for (int row = 0; row < 2; row++) {
      List<String> names = new ArrayList<>();
      for (int column = 0; column < points; column++) {
        names.add(Paper.name(column, row));
        paper.place(
            Paper.name(column, row),
            new Spot(column < points / 2 ? column : column + 1, row * TABLES_HEIGHT));
      }
      sketch.stroke(names, block);
    }
  }
}
