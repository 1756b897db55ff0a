package org.tabularium.web.pages.sketch;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.Board;
import org.tabularium.rules.shapes.Blocks;
import org.tabularium.rules.shapes.BoardFinder;
import org.tabularium.rules.shapes.Shape;
import org.tabularium.search.BoardSearch;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequests;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Errors;
import org.tabularium.web.crowd.Costly;
import org.tabularium.web.pages.Choice;
import org.tabularium.web.pages.search.Charts;

/** The page on which a board is sketched, and the games on it are found. */
@Path("/boards")
@Produces(MediaType.TEXT_HTML)
public class SketchPages {
  private static final int SHOWN = 12;
  private static final int WITH_CHARTS = 2;
  private static final int LONGEST_ROW = 26;

  /** Common shapes to begin from. */
  private static final List<Map.Entry<String, String>> BEGINNINGS =
      List.of(
          Map.entry("A crossed square", "[{grid: {from: a1, to: c3, diagonals: main}}]"),
          Map.entry(
              "Five lines by five, with diagonals",
              "[{grid: {from: a1, to: e5, diagonals: crosses}}]"),
          Map.entry(
              "Three squares, one in another",
              "[{concentric: {outer: a1 g1 g7 a7, inner: c3 e3 e5 c5, figures: 3, spokes:"
                  + " midpoints}}]"),
          Map.entry("A wheel", "[{circles: {rings: 1, spokes: 8}}]"),
          Map.entry("Three rows of squares", "[{squares: {rows: 7 7 7}}]"),
          Map.entry("Two rows of holes", "[{pits: {rows: 2, holes: 6}}]"));

  /** What the page shows. {@code geometry} is the sketch as JSON, for the script that edits it. */
  public record View(
      String like,
      String geometry,
      @Nullable String trouble,
      List<MatchView> matches,
      int more,
      int unsettled,
      int compared,
      int games) {
    public List<Choice> beginnings() {
      return BEGINNINGS.stream()
          .map(each -> new Choice(each.getKey(), link(each.getValue()), false))
          .toList();
    }

    public String allLink() {
      return link(like) + "&all=yes";
    }
  }

  private record Geometry(
      String style, double step, List<Board.Point> points, List<Board.Line> lines) {}

  @Inject BoardSearch boards;
  @Inject Catalogue catalogue;
  @Inject RulesetLibrary rulesets;
  @Inject Search search;
  @Inject SearchRequests requests;

  /**
   * A {@code ruleset}, or {@code rows} by {@code columns} of a {@code kind}, leads to its sketch.
   */
  @GET
  @Costly
  public Response page(@Context Parameters parameters) {
    String ruleset = parameters.one("ruleset");
    if (ruleset != null) {
      return Errors.seeOther(
              link(Blocks.of(rulesets.get(ruleset, null).defaults().rules().board())))
          .build();
    }
    if (parameters.one("rows") != null) {
      return Errors.seeOther(link(rectangle(parameters))).build();
    }
    String like = requireNonNullElse(parameters.one("like"), "");
    Map<String, Game> games = Entry.byKey(catalogue.games());
    Shape sketch;
    try {
      sketch = like.isEmpty() ? null : BoardFinder.sketch(like);
    } catch (Refusal refused) {
      return Response.status(400)
          .entity(Templates.boards(unanswered(like, refused.reason(), games.size())).render())
          .type("text/html;charset=UTF-8")
          .build();
    }
    if (sketch == null) {
      return Response.ok(Templates.boards(unanswered("", null, games.size())).render())
          .type("text/html;charset=UTF-8")
          .build();
    }
    BoardSearch.Result found = boards.find(sketch);
    int shown =
        Math.min(found.matches().size(), parameters.one("all") == null ? SHOWN : Integer.MAX_VALUE);
    String geometry =
        new ObjectMapper()
            .valueToTree(
                new Geometry(
                    Words.key(sketch.board.style()),
                    sketch.step(),
                    sketch.board.points(),
                    sketch.board.lines()))
            .toString();
    return Response.ok(
            Templates.boards(
                    new View(
                        like,
                        geometry,
                        null,
                        IntStream.range(0, shown)
                            .mapToObj(i -> view(found.matches().get(i), games, i < WITH_CHARTS))
                            .toList(),
                        found.matches().size() - shown,
                        found.unsettled(),
                        found.compared(),
                        games.size()))
                .render())
        .type("text/html;charset=UTF-8")
        .build();
  }

  private View unanswered(String like, @Nullable String trouble, int games) {
    return new View(like, "", trouble, List.of(), 0, 0, boards.gamesWithABoard(), games);
  }

  private MatchView view(BoardSearch.Match match, Map<String, Game> games, boolean withCharts) {
    List<MatchView.PlayedGame> played =
        match.games().stream()
            .map(
                game ->
                    new MatchView.PlayedGame(
                        Optional.ofNullable(games.get(game.use().game()))
                            .map(held -> held.name)
                            .orElse(game.use().ruleset().name()),
                        game))
            .toList();
    Parameters filter = MatchView.filter(played);
    return new MatchView(
        match.likeness(),
        played,
        withCharts && !filter.names().isEmpty()
            ? new Charts(filter, requests.read(filter), search)
            : null);
  }

  private static String rectangle(Parameters parameters) {
    int rows = requireNonNullElse(parameters.integer("rows", 1, LONGEST_ROW), 1);
    int columns = requireNonNullElse(parameters.integer("columns", 1, LONGEST_ROW), rows);
    String corner = (char) ('a' + columns - 1) + String.valueOf(rows);
    return switch (requireNonNullElse(parameters.one("kind"), "squares")) {
      case "squares" -> "[{squares: {at: a1.." + corner + "}}]";
      case "lines" -> "[{grid: {from: a1, to: " + corner + "}}]";
      case "holes" ->
          IntStream.rangeClosed(1, rows)
              .mapToObj(row -> "a" + row + ".." + corner.charAt(0) + row)
              .collect(joining(", ", "[{holes: [", "]}]"));
      default -> throw new Refusal("The parameter kind must be squares, holes or lines.");
    };
  }

  private static String link(String like) {
    return new Parameters(Map.of("like", List.of(like))).link("/boards");
  }

  @CheckedTemplate(basePath = "")
  static final class Templates {
    static native TemplateInstance boards(View view);
  }
}
