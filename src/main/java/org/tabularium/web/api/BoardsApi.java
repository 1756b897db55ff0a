package org.tabularium.web.api;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.shapes.BoardFinder;
import org.tabularium.search.BoardSearch;
import org.tabularium.text.Refusal;
import org.tabularium.web.crowd.Costly;

/** Games, by a sketch of their board. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class BoardsApi {
  /** {@code ruleset} has the board under {@code options}, which is empty at its default reading. */
  public record BoardMatch(
      String game, String fit, int records, String ruleset, Map<String, String> options) {}

  /**
   * {@code compared} counts the games that have a board, and {@code unsettled} the boards given up
   * on.
   */
  public record BoardMatches(List<BoardMatch> matches, int compared, int unsettled) {}

  @Inject BoardSearch boards;

  /** {@code like} is a ruleset's {@code board} list, in one line of YAML. The best comes first. */
  @GET
  @Path("boards")
  @Costly
  public BoardMatches boards(@RestQuery @Nullable String like) {
    if (like == null || like.isBlank()) {
      throw new Refusal(
          "The parameter like must give a board, such as [{squares: {rows: 10 10 10}}].");
    }
    BoardSearch.Result found = boards.find(BoardFinder.sketch(like));
    return new BoardMatches(
        found.matches().stream()
            .flatMap(
                match ->
                    match.games().stream()
                        .map(
                            game ->
                                new BoardMatch(
                                    game.use().game(),
                                    match.likeness().key(),
                                    game.records(),
                                    game.use().ruleset().id(),
                                    game.use().choices())))
            .toList(),
        found.compared(),
        found.unsettled());
  }
}
