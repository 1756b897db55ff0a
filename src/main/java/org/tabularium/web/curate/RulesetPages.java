package org.tabularium.web.curate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.Reconstructing;
import org.tabularium.curation.RulesetJoining;
import org.tabularium.curation.RulesetPublishing;
import org.tabularium.curation.edit.Conflict;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.read.Limits;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Errors;
import org.tabularium.web.News;
import org.tabularium.web.Visit;

/** Writing, trying and publishing a ruleset. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@Once
public class RulesetPages {
  private static final int MOST_BYTES = 1 << 20;

  /**
   * The text in the editor. {@code id} and {@code version} are what it follows: empty and 0 for
   * nothing. {@code evidence} is the record to show beside it, or empty.
   */
  public record Draft(String yaml, String id, int version, String reason, String evidence) {
    Draft following(String other, int latest) {
      return new Draft(yaml, other, latest, reason, evidence);
    }
  }

  @Inject RulesetLibrary library;
  @Inject RulesetPublishing publishing;
  @Inject Reconstructing reconstructing;
  @Inject RulesetJoining joining;
  @Inject Catalogue catalogue;
  @Inject SearchIndex index;
  @Inject Visit visit;

  @GET
  @Path("rulesets")
  public TemplateInstance list() {
    return Templates.rulesets(library.list());
  }

  /**
   * Begins from the ruleset {@code id}, at version {@code v}; or for the record {@code evidence},
   * from a game {@code like} it; or else from an example.
   */
  @GET
  @Path("ruleset")
  public TemplateInstance open(@Context Parameters parameters) throws IOException {
    String id = parameters.one("id");
    String evidence = parameters.one("evidence");
    Reconstructing.Beginning beginning = null;
    Draft draft;
    if (id != null) {
      Ruleset ruleset = library.linked(id, parameters);
      draft =
          new Draft(
              library.yaml(id, Replay.version(parameters)),
              id,
              library.versions(id).stream().mapToInt(Revision::number).max().orElse(0),
              "",
              Stream.concat(
                      Stream.of(evidence, ruleset.heading().evidence()),
                      ruleset.quotedRecords().stream())
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElse(""));
    } else if (evidence != null) {
      beginning = reconstructing.begin(catalogue.anyRecord(evidence), parameters.one("like"));
      draft = new Draft(beginning.yaml(), "", 0, "", evidence);
    } else {
      draft = new Draft(IOUtils.resourceToString("/starter-ruleset.yaml", UTF_8), "", 0, "", "");
    }
    return page(draft, publishing.check(draft.yaml(), visit.name()), beginning, null, null);
  }

  @POST
  @Path("ruleset/quote")
  @Produces(MediaType.APPLICATION_JSON)
  public Response quote(@Context PostedForm posted) {
    FormValues typed = posted.typed();
    try {
      return Response.ok(
              reconstructing.quote(
                  typed.raw("yaml").replace("\r\n", "\n"),
                  typed.line("clause").matches("\\d{1,4}")
                      ? Integer.parseInt(typed.line("clause"))
                      : 0,
                  catalogue.anyRecord(typed.line("evidence")).evidence(),
                  Words.tidy(typed.line("words")),
                  !typed.line("states").isEmpty(),
                  !typed.line("fingerprint").isEmpty()))
          .build();
    } catch (Refusal refused) {
      return Response.status(Errors.statusOf(refused))
          .entity(Map.of("news", refused.reason()))
          .build();
    }
  }

  @POST
  @Path("ruleset/verdict")
  public TemplateInstance verdict(@Context PostedForm posted) {
    return Templates.verdict(
        publishing.check(posted.typed().raw("yaml").replace("\r\n", "\n"), visit.name()));
  }

  @POST
  @Path("ruleset")
  public Response submit(@Context PostedForm posted) throws IOException {
    FormValues typed = posted.typed();
    RulesetJoining.Joined joined =
        posted.file() != null
            ? null
            : joining.join(typed.line("id"), typed.revision(), typed).orElse(null);
    var draft =
        new Draft(
            joined == null ? lines(typed.raw("yaml")) : joined.yaml(),
            typed.line("id"),
            joined == null ? typed.revision() : joined.latest(),
            typed.line("reason"),
            typed.line("evidence"));
    RulesetPublishing.Verdict verdict = publishing.check(draft.yaml(), visit.name());
    if (joined != null && joined.needsALook()) {
      var conflict =
          new Conflict(
              "Nothing was published yet: version "
                  + joined.latest()
                  + " is not the one that you began from. The text now has both its changes and"
                  + " yours. Look it over, and publish again.");
      return Templates.refusing(conflict, page(draft, verdict, null, joined, conflict.reason()));
    }
    try {
      if (posted.file() != null) {
        // An uploaded file is seen before it is published.
        draft =
            new Draft(
                read(posted.file()), draft.id(), draft.version(), draft.reason(), draft.evidence());
        return Response.ok(page(draft, publishing.check(draft.yaml(), visit.name()), null).render())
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
              ? draft.following(ruleset.id(), verdict.latest())
              : draft;
      return Templates.refusing(refused, page(following, verdict, refused.reason()));
    }
  }

  private Response publish(Draft draft, RulesetPublishing.Verdict verdict) {
    Ruleset ruleset = verdict.ruleset();
    if (ruleset == null) {
      throw new Refusal("Nothing was published, since the ruleset has mistakes.");
    }
    int version =
        publishing.publish(
            ruleset,
            draft.yaml(),
            ruleset.id().equals(draft.id()) ? draft.version() : 0,
            Editing.attribution(visit.name(), draft.reason()));
    index.awaitChanges();
    return new News(
            version == verdict.latest()
                ? "Nothing was different from version " + version + ", so no version was made."
                : "Published as version " + version + ".",
            0)
        .leadingTo("/play/" + ruleset.id() + "?v=" + version);
  }

  private TemplateInstance page(
      Draft draft, RulesetPublishing.Verdict verdict, @Nullable String trouble) {
    return page(draft, verdict, null, null, trouble);
  }

  private TemplateInstance page(
      Draft draft,
      RulesetPublishing.Verdict verdict,
      Reconstructing.@Nullable Beginning beginning,
      RulesetJoining.@Nullable Joined joined,
      @Nullable String trouble) {
    return Templates.ruleset(
        draft,
        verdict,
        catalogue.anyRecords(List.of(draft.evidence())).stream().findFirst().orElse(null),
        beginning,
        joined,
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
