package org.tabularium.rules.drawing;

import java.util.List;
import java.util.Map;
import org.tabularium.rules.Board;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** Reads the {@code board} of every clause in force into one board. */
public final class BoardReader {
  public static final List<String> BLOCKS =
      List.of(
          "grid",
          "triangle",
          "concentric",
          "circles",
          "squares",
          "holes",
          "spiral",
          "tables",
          "pits",
          "lines",
          "curves",
          "points",
          "columns",
          "rows");

  private BoardReader() {}

  public static Board read(List<Node> statements) {
    List<Map.Entry<String, Node>> blocks =
        statements.stream()
            .flatMap(statement -> statement.list().stream())
            .flatMap(item -> item.only(BLOCKS.toArray(String[]::new)).entries().entrySet().stream())
            .toList();
    var paper = new Paper();
    // Names must mean the same in every block, so the spacing is read first.
    for (var block : blocks) {
      switch (block.getKey()) {
        case "columns" -> paper.spaceColumns(block.getValue());
        case "rows" -> paper.spaceRows(block.getValue());
        case "points" -> block.getValue().entries().forEach(paper::place);
        default -> {}
      }
    }
    var sketch = new Sketch(paper);
    var tracks = new TrackFigures(paper, sketch);
    var figures = new Figures(paper, sketch);
    for (var block : blocks) {
      Node value = block.getValue();
      switch (block.getKey()) {
        case "grid" -> figures.grid(value);
        case "triangle" -> figures.triangle(value);
        case "concentric" -> figures.concentric(value);
        case "circles" -> figures.circles(value);
        case "squares" -> figures.squares(value);
        case "holes" -> value.list().forEach(tracks::holes);
        case "spiral" -> tracks.spiral(value);
        case "tables" -> tracks.tables(value);
        case "pits" -> tracks.pits(value);
        case "lines" -> value.list().forEach(line -> sketch.stroke(line.words(), line));
        case "curves" -> value.list().forEach(line -> sketch.curve(line.words(), line));
        case "points" -> value.entries().forEach(sketch::point);
        default -> {}
      }
    }
    return sketch.finish(
        style(blocks.stream().map(Map.Entry::getKey).toList(), statements.get(0)),
        statements.get(0));
  }

  private static Board.Style style(List<String> blocks, Node where) {
    for (Board.Style style :
        List.of(Board.Style.SQUARES, Board.Style.SPIRAL, Board.Style.TABLES, Board.Style.PITS)) {
      if (blocks.contains(Words.key(style))) {
        if (blocks.size() > 1) {
          throw where.mistake(
              "a board of " + Words.quoted(Words.key(style)) + " takes no other building block");
        }
        return style;
      }
    }
    if (blocks.contains("holes")
        && !List.of("holes", "points", "columns", "rows").containsAll(blocks)) {
      throw where.mistake(
          "a board of \"holes\" takes no other building block but \"points\", \"columns\" and"
              + " \"rows\"");
    }
    return blocks.contains("holes") ? Board.Style.HOLES : Board.Style.LINES;
  }
}
