package org.tabularium.web.curate;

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
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.edit.Unagreed;
import org.tabularium.curation.edit.Unsaved;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.operations.Restoring;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.News;
import org.tabularium.web.Visit;

/** The forms for records, games, sources and places. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@Once
public class EditPages {
  private static final String ANY = "{kind:evidence|games|sources|places}";

  @Inject Editing editing;
  @Inject Restoring restoring;
  @Inject SearchIndex index;
  @Inject Visit visit;

  @GET
  @Path(ANY)
  public TemplateInstance blank(@RestPath Kind kind, @Context Parameters given) {
    return Templates.form(editing.begin(kind, FormValues.of(given)));
  }

  @POST
  @Path(ANY)
  public Response create(@RestPath Kind kind, @Context PostedForm posted) {
    return save(kind, null, posted);
  }

  @GET
  @Path(ANY + "/{key}")
  public TemplateInstance open(@RestPath Kind kind, @RestPath String key) {
    return Templates.form(editing.open(kind, key));
  }

  @POST
  @Path(ANY + "/{key}")
  public Response update(@RestPath Kind kind, @RestPath String key, @Context PostedForm posted) {
    return save(kind, key, posted);
  }

  @POST
  @Path(ANY + "/{key}/restore/{number:[0-9]{1,6}}")
  public Response restore(
      @RestPath Kind kind, @RestPath String key, @RestPath int number, @Context PostedForm posted) {
    FormValues typed = posted.typed();
    String reason = Words.joined(": ", "Restored revision " + number, typed.lineOrNull("reason"));
    try {
      return showing(
          kind,
          restoring.restore(
              kind,
              key,
              number,
              typed.revision(),
              !typed.line("agreed").isEmpty(),
              Editing.attribution(visit.name(), reason)));
    } catch (NotFound missing) {
      throw missing;
    } catch (Refusal refused) {
      return Templates.refusing(
          refused,
          Templates.restore(
              kind.address(key),
              number,
              typed,
              refused.reason(),
              refused instanceof Unagreed unagreed ? unagreed.warnings : List.of(),
              restoring.mergesInTheWay(kind, key, number)));
    }
  }

  private Response save(Kind kind, @Nullable String key, PostedForm posted) {
    try {
      Editing.Outcome outcome = editing.save(kind, key, posted.typed(), visit.name());
      // A button in a list of problems leads back to that list.
      String then = posted.typed().line("then");
      return then.matches("/curate/(?:problems|links)(?:\\?[\\w=&%+.,:*-]*)?")
          ? new News(outcome.key() + ": " + outcome.news(), 0).leadingTo(then)
          : showing(kind, outcome);
    } catch (Unsaved unsaved) {
      return Templates.refusing(unsaved.getCause(), Templates.form(unsaved.form));
    }
  }

  private Response showing(Kind kind, Editing.Outcome outcome) {
    index.awaitChanges();
    return new News(outcome.news(), outcome.operation()).leadingTo(kind.address(outcome.key()));
  }
}
