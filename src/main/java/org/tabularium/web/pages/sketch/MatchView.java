package org.tabularium.web.pages.sketch;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.shapes.Likeness;
import org.tabularium.rules.shapes.Shape;
import org.tabularium.search.BoardSearch;
import org.tabularium.search.SearchRequests;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;
import org.tabularium.web.pages.search.Charts;

/**
 * A board that a sketch is like, and the games that are played on it.
 *
 * @param charts null where they are left to a link
 */
public record MatchView(Likeness likeness, List<PlayedGame> games, @Nullable Charts charts) {
  /** One of them, by the archive's name for it. */
  public record PlayedGame(String name, BoardSearch.Played played) {
    public String slug() {
      return played.use().game();
    }

    public String reading() {
      return Words.settings(played.use().choices());
    }

    public String playLink() {
      var link = new Parameters(Map.of());
      for (var choice : played.use().choices().entrySet()) {
        link = link.with(choice.getKey(), choice.getValue());
      }
      return link.link("/play/" + played.use().ruleset().id());
    }
  }

  public String fit() {
    return switch (likeness.fit()) {
      case SAME -> "The same board";
      case PART -> "Could be part of this board";
      case WHOLE -> "Holds this board";
      case NEAR -> "Nearly this board";
    };
  }

  public String difference() {
    int sketchOnly = likeness.unmatched();
    int boardOnly = likeness.reversed().unmatched();
    return Words.joined(
        " ",
        likeness.onlyJoinedAlike()
            ? "The same points are joined, by lines of another shape."
            : null,
        likeness.otherKind()
            ? "It has "
                + nouns(likeness.board())
                + " where the sketch has "
                + nouns(likeness.sketch())
                + "."
            : null,
        boardOnly == 0
            ? null
            : "It has "
                + Words.count(boardOnly, noun(likeness.board()))
                + " that the sketch lacks.",
        sketchOnly == 0
            ? null
            : "The sketch has "
                + Words.count(sketchOnly, noun(likeness.sketch()))
                + " that it lacks.");
  }

  public ShapeDrawing board() {
    return new ShapeDrawing(likeness.reversed());
  }

  /** Null where the board has all of it. */
  public @Nullable ShapeDrawing sketch() {
    return likeness.unmatched() == 0 ? null : new ShapeDrawing(likeness);
  }

  public int records() {
    return games.stream().mapToInt(game -> game.played.records()).sum();
  }

  public String searchLink(String view) {
    return filter(games).with("view", view).link("/search");
  }

  static Parameters filter(List<PlayedGame> games) {
    return new Parameters(
        Map.of(
            "game",
            games.stream()
                .filter(game -> game.played.records() > 0)
                .map(PlayedGame::slug)
                .limit(SearchRequests.MOST_VALUES)
                .toList()));
  }

  private String noun(Shape shape) {
    return shape.drawn() && !likeness.otherKind()
        ? "short line"
        : shape.drawn() || shape.board.squares() || shape.board.style() == Board.Style.SPIRAL
            ? "square"
            : shape.board.style() == Board.Style.TABLES ? "point" : "hole";
  }

  private String nouns(Shape shape) {
    return shape.drawn() ? "a grid of lines" : noun(shape) + "s";
  }
}
