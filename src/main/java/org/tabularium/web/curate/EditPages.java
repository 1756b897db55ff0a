package org.tabularium.web.curate;

import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.Kind;
import org.tabularium.curation.Editing;
import org.tabularium.curation.Merging;
import org.tabularium.curation.Unsaved;
import org.tabularium.curation.forms.Typed;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.text.Refusal;
import org.tabularium.web.Errors;
import org.tabularium.web.Visit;

/** The forms for records, games, sources and places. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class EditPages {
  private static final String ANY = "{kind:evidence|games|sources|places}";
  private static final String MERGING = "{kind:games|sources}/{key}/merge";

  private final Editing editing;
  private final Merging merging;
  private final SearchIndex index;
  private final Visit visit;

  EditPages(Editing editing, Merging merging, SearchIndex index, Visit visit) {
    this.editing = editing;
    this.merging = merging;
    this.index = index;
    this.visit = visit;
  }

  @GET
  @Path(ANY)
  public TemplateInstance blank(@RestPath String kind) {
    return Templates.form(editing.open(Kind.at(kind), null));
  }

  @POST
  @Path(ANY)
  public Response create(@RestPath String kind, ServerRequestContext context) throws IOException {
    return save(Kind.at(kind), null, context);
  }

  @GET
  @Path(ANY + "/{key}")
  public TemplateInstance open(@RestPath String kind, @RestPath String key) {
    return Templates.form(editing.open(Kind.at(kind), key));
  }

  @POST
  @Path(ANY + "/{key}")
  public Response update(@RestPath String kind, @RestPath String key, ServerRequestContext context)
      throws IOException {
    return save(Kind.at(kind), key, context);
  }

  @POST
  @Path(ANY + "/{key}/restore/{number:[0-9]{1,6}}")
  public Response restore(
      @RestPath String kind,
      @RestPath String key,
      @RestPath int number,
      ServerRequestContext context)
      throws IOException {
    Typed typed = Posted.in(context).typed();
    String reason =
        "Restored revision "
            + number
            + (typed.line("reason").isEmpty() ? "" : ": " + typed.line("reason"));
    return showing(
        Kind.at(kind),
        editing
            .restore(
                Kind.at(kind), key, number, typed.revision(), Editing.act(visit.name(), reason))
            .key());
  }

  @GET
  @Path(MERGING)
  public TemplateInstance mergeForm(@RestPath String kind, @RestPath String key) {
    return mergeForm(Kind.at(kind), key, Typed.NOTHING, null);
  }

  @POST
  @Path(MERGING)
  public Response merge(@RestPath String kind, @RestPath String key, ServerRequestContext context)
      throws IOException {
    Typed typed = Posted.in(context).typed();
    try {
      return showing(
          Kind.at(kind),
          merging.merge(
              Kind.at(kind),
              key,
              typed.line("into"),
              Editing.act(visit.name(), typed.line("reason"))));
    } catch (Refusal refused) {
      return Templates.refusing(refused, mergeForm(Kind.at(kind), key, typed, refused.reason()));
    }
  }

  private TemplateInstance mergeForm(Kind kind, String key, Typed typed, @Nullable String trouble) {
    return Templates.merge(kind, key, editing.open(kind, key).name, typed, trouble);
  }

  private Response save(Kind kind, @Nullable String key, ServerRequestContext context)
      throws IOException {
    try {
      return showing(kind, editing.save(kind, key, Posted.in(context).typed(), visit.name()));
    } catch (Unsaved unsaved) {
      return Templates.refusing(unsaved.getCause(), Templates.form(unsaved.form));
    }
  }

  private Response showing(Kind kind, String key) {
    index.awaitChanges();
    return Errors.seeOther(kind.address(key)).build();
  }
}
