package org.tabularium.web.pages.play;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Words;
import org.tabularium.web.pages.board.BoardDrawing;

/** A position with its caption, laid out as a picture that stands alone. */
public record Diagram(
    BoardDrawing board,
    String title,
    List<KeyEntry> key,
    List<BoardDrawing.Label> caption,
    String link,
    long width,
    long height) {
  private static final int NARROWEST = 520;
  private static final int MARGIN = 24;
  private static final int LINE_HEIGHT = 20;
  private static final int LONGEST_LINK_SHOWN = 300;

  /** A little more than the mean width of a letter of the caption. */
  private static final double LETTER_WIDTH = 7.4;

  private static final int KEY_HEIGHT = 32;

  /** A kind of piece in the key, with the middle of its picture. */
  public record KeyEntry(BoardDrawing.Kind kind, long x, long y) {}

  /** The caption's paragraphs, of which the first is the title. */
  public static List<String> captionOf(PlayView view) {
    Ruleset ruleset = view.ruleset();
    List<Replay.Played> history = view.replay().history();
    String title =
        ruleset.name() + ", a reconstruction (Tabularium, version " + ruleset.version() + ").";
    String options = Words.settings(view.variant().choices());
    String moment =
        history.isEmpty()
            ? (view.replay().opening().one("start") == null
                ? "Starting position. "
                : "A position set up by hand. ")
            : "After "
                + (view.possibleThrows().isEmpty() ? "turn " : "entry ")
                + history.size()
                + " ("
                + history.get(history.size() - 1).move()
                + "). ";
    return Stream.of(
            title,
            moment + view.replay().status(),
            "○ " + String.join(". ● ", view.tallies()) + ".",
            view.board().markings().key().stream()
                .map(mark -> mark.text() + ".")
                .collect(joining(" ")),
            options.isEmpty() ? "" : "Options: " + options + ".",
            "Rules: " + view.tally().summary() + ".",
            requireNonNullElse(ruleset.heading().caveat(), ""))
        .filter(paragraph -> !paragraph.isEmpty())
        .toList();
  }

  static Diagram of(PlayView view, String link) {
    BoardDrawing board = view.board();
    List<String> paragraphs = captionOf(view);
    String title = paragraphs.get(0);
    long width = Math.max(NARROWEST, board.width());
    List<KeyEntry> key = key(board, width);
    long top =
        MARGIN + (key.isEmpty() ? board.height() : key.get(key.size() - 1).y() + LINE_HEIGHT);
    List<BoardDrawing.Label> caption = new ArrayList<>();
    Stream.concat(
            paragraphs.stream(),
            Stream.of(
                link.length() <= LONGEST_LINK_SHOWN
                    ? link
                    : "The link to this position is in the file's description."))
        .flatMap(
            paragraph ->
                Words.wrapped(paragraph, (int) ((width - 2 * MARGIN) / LETTER_WIDTH)).stream())
        .forEach(
            line ->
                caption.add(
                    new BoardDrawing.Label(
                        line, MARGIN, top + (long) LINE_HEIGHT * caption.size())));
    return new Diagram(
        board, title, key, caption, link, width, top + (long) LINE_HEIGHT * caption.size());
  }

  /** In rows below the board. */
  private static List<KeyEntry> key(BoardDrawing board, long width) {
    List<KeyEntry> key = new ArrayList<>();
    long x = MARGIN;
    long y = board.height() + KEY_HEIGHT / 2;
    for (BoardDrawing.Kind kind : board.kinds()) {
      long length = KEY_HEIGHT + MARGIN / 2 + Math.round(LETTER_WIDTH * kind.words().length());
      if (x > MARGIN && x + length > width - MARGIN) {
        x = MARGIN;
        y += KEY_HEIGHT;
      }
      key.add(new KeyEntry(kind, x + KEY_HEIGHT / 2, y));
      x += length;
    }
    return key;
  }

  public long indent() {
    return (width - board.width()) / 2;
  }
}
