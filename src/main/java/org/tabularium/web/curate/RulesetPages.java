package org.tabularium.web.curate;

import static java.util.stream.Collectors.joining;

import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.Revision;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.curation.Conflict;
import org.tabularium.curation.Editing;
import org.tabularium.curation.RulesetDesk;
import org.tabularium.curation.forms.Typed;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.read.Limits;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.text.Refusal;
import org.tabularium.web.Errors;
import org.tabularium.web.QueryString;
import org.tabularium.web.Visit;

/** Writing, trying and publishing a ruleset. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class RulesetPages {
  private static final int MOST_BYTES = 1 << 20;
  private static final String STARTER =
      """
      id: my-game
      name: My Game
      source: "Name the work that you follow"

      sides:
        light: {piece: light piece}
        dark: {piece: dark piece}

      clauses:
        - text: The board is four lines by four.
          basis: reported
          board:
            - grid: {from: a1, to: d4}

        - text: Each side places five pieces, one a turn. Light begins.
          basis: reported
          hand: 5
          first: light

        - text: After that, a piece steps along a line to an empty point.
          basis: reported
          step: any

        - text: Four in a line win.
          basis: reported
          line: 4
          win: line

        - text: A side that cannot move loses, and the third repetition of a position is a draw.
          basis: conjectured
          because: Say here what this guess rests on.
          blocked: loses
          repetition: 3
      """;

  /**
   * The text in the editor. {@code id} and {@code version} are what it follows: empty and 0 for
   * nothing.
   */
  public record Draft(String yaml, String id, int version, String reason) {}

  private final RulesetLibrary library;
  private final RulesetDesk desk;
  private final SearchIndex index;
  private final Visit visit;

  RulesetPages(RulesetLibrary library, RulesetDesk desk, SearchIndex index, Visit visit) {
    this.library = library;
    this.desk = desk;
    this.index = index;
    this.visit = visit;
  }

  @GET
  @Path("rulesets")
  public TemplateInstance list() {
    return Templates.rulesets(library.list());
  }

  /** Begins from the ruleset {@code id}, at version {@code v}, or else from an example. */
  @GET
  @Path("ruleset")
  public TemplateInstance open(UriInfo uri) {
    var parameters = QueryString.of(uri);
    String id = parameters.one("id");
    Draft draft =
        id == null
            ? new Draft(STARTER, "", 0, "")
            : new Draft(
                library.yaml(id, Replay.version(parameters)),
                id,
                library.versions(id).stream().mapToInt(Revision::number).max().orElse(0),
                "");
    return page(draft, desk.check(draft.yaml(), visit.name()), null);
  }

  @POST
  @Path("ruleset/verdict")
  public TemplateInstance verdict(ServerRequestContext context) throws IOException {
    return Templates.verdict(
        desk.check(Posted.in(context).typed().raw("yaml").replace("\r\n", "\n"), visit.name()));
  }

  @POST
  @Path("ruleset")
  public Response submit(ServerRequestContext context) throws IOException {
    Posted posted = Posted.in(context);
    Typed typed = posted.typed();
    var draft =
        new Draft(
            lines(typed.raw("yaml")), typed.line("id"), typed.revision(), typed.line("reason"));
    RulesetDesk.Verdict verdict = desk.check(draft.yaml(), visit.name());
    try {
      if (posted.file() != null) {
        // An uploaded file is seen before it is published.
        draft = new Draft(read(posted.file()), draft.id(), draft.version(), draft.reason());
        return Response.ok(page(draft, desk.check(draft.yaml(), visit.name()), null).render())
            .build();
      }
      if (typed.line("publish").isEmpty()) {
        return Response.ok(page(draft, verdict, null).render()).build();
      }
      return publish(draft, verdict);
    } catch (Refusal refused) {
      Ruleset ruleset = verdict.ruleset();
      Draft following =
          refused instanceof Conflict && ruleset != null
              ? new Draft(draft.yaml(), ruleset.id(), verdict.latest(), draft.reason())
              : draft;
      return Templates.refusing(refused, page(following, verdict, refused.reason()));
    }
  }

  private Response publish(Draft draft, RulesetDesk.Verdict verdict) {
    Ruleset ruleset = verdict.ruleset();
    if (ruleset == null) {
      throw new Refusal("Nothing was published, since the ruleset has mistakes.");
    }
    int version =
        desk.publish(
            ruleset,
            draft.yaml(),
            ruleset.id().equals(draft.id()) ? draft.version() : 0,
            Editing.act(visit.name(), draft.reason()));
    index.awaitChanges();
    return Errors.seeOther("/play/" + ruleset.id() + "?v=" + version).build();
  }

  private TemplateInstance page(
      Draft draft, RulesetDesk.Verdict verdict, @Nullable String trouble) {
    return Templates.ruleset(
        draft,
        verdict,
        draft.id().matches("[a-z0-9-]+") ? library.versions(draft.id()) : List.of(),
        trouble);
  }

  private static String read(java.nio.file.Path file) throws IOException {
    if (Files.size(file) > MOST_BYTES) {
      throw new Refusal(
          "The file is larger than " + Limits.megabytes(MOST_BYTES) + ", which no ruleset is.");
    }
    return lines(Input.of(file).text());
  }

  private static String lines(String text) {
    return text.lines().collect(joining("\n", "", "\n"));
  }
}
