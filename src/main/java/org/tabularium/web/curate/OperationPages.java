package org.tabularium.web.curate;

import static java.util.Objects.requireNonNull;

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
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Gap;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.operations.BulkEditing;
import org.tabularium.curation.operations.Merging;
import org.tabularium.curation.operations.Proposal;
import org.tabularium.curation.operations.Proposals;
import org.tabularium.curation.operations.Reports;
import org.tabularium.curation.operations.Undoing;
import org.tabularium.ingest.Progress;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Errors;
import org.tabularium.web.News;
import org.tabularium.web.Visit;
import org.tabularium.web.pages.search.Paging;

/** Changes to many things at once: their forms, previews, progress, results and undoing. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@Once
public class OperationPages {
  private static final String MERGE = "{kind:games|sources|places}/{key}/merge";
  private static final String OPERATION = "operations/{number:[0-9]{1,9}}";
  private static final int LISTED = 50;

  @Inject BulkEditing bulk;
  @Inject Editing editing;
  @Inject Merging merging;
  @Inject Operations operations;
  @Inject Proposals proposals;
  @Inject Reports reports;
  @Inject SearchIndex index;
  @Inject Selections selections;
  @Inject Undoing undoing;
  @Inject Visit visit;

  @GET
  @Path(MERGE)
  public TemplateInstance mergeForm(
      @RestPath Kind kind, @RestPath String key, @Context Parameters given) {
    return Templates.merge(kind, key, editing.open(kind, key).name, FormValues.of(given), null);
  }

  /** Without {@code preview}, it merges at once. */
  @POST
  @Path(MERGE)
  public Response merge(@RestPath Kind kind, @RestPath String key, @Context PostedForm posted) {
    FormValues typed = posted.typed();
    String name = editing.open(kind, key).name;
    try {
      Attribution attribution = Editing.attribution(visit.name(), typed.line("reason"));
      Proposal.Work work =
          progress -> merging.merge(kind, key, typed.line("into"), attribution, progress);
      if (typed.lineOrNull("preview") != null) {
        return preview(
            new Proposal(
                "Merge " + name + " into " + typed.line("into"),
                typed.asParameters().link("/curate" + kind.address(key) + "/merge"),
                visit.name(),
                work));
      }
      int operation = work.run(Progress.UNHEARD);
      index.awaitChanges();
      return new News("Merged. It can be undone.", operation)
          .leadingTo(kind.address(requireNonNull(operations.get(operation).merge()).survivor()));
    } catch (Refusal refused) {
      return Templates.refusing(refused, Templates.merge(kind, key, name, typed, refused.reason()));
    }
  }

  @GET
  @Path("records")
  public TemplateInstance bulkForm(@Context Parameters given) {
    return Templates.bulk(selections.of(given), List.of(Gap.values()), FormValues.of(given), null);
  }

  @POST
  @Path("records")
  public Response bulk(@Context PostedForm posted) {
    FormValues typed = posted.typed();
    Selections.Selection chosen = selections.of(typed.asParameters());
    String author = visit.name();
    try {
      return preview(
          new Proposal(
              "Change " + Words.count(chosen.ids().size(), "record"),
              typed.asParameters().link("/curate/records"),
              author,
              progress -> bulk.change(chosen.ids(), typed, author, progress)));
    } catch (Refusal refused) {
      return Templates.refusing(
          refused, Templates.bulk(chosen, List.of(Gap.values()), typed, refused.reason()));
    }
  }

  /** A page that is waiting loads itself again, so that it needs no script. */
  @GET
  @Path("proposals/{id}")
  public Response follow(@RestPath String id) {
    Proposal proposal = proposals.get(id, visit.name());
    boolean confirmed = proposal.confirmed();
    Proposal.Result result = proposal.result();
    if (confirmed && result != null && result.report() != null) {
      return new News("Done. It changed " + result.report().extent() + ".", 0)
          .leadingTo("/curate/operations/" + result.report().operation().id());
    }
    return Response.ok(Templates.proposal(proposal, result).render())
        .header("Refresh", result == null ? 1 : null)
        .build();
  }

  @POST
  @Path("proposals/{id}")
  public Response confirm(@RestPath String id) {
    return run(proposals.get(id, visit.name()));
  }

  @GET
  @Path("operations")
  public TemplateInstance list(@Context Parameters parameters) {
    int page = SearchRequests.page(parameters);
    List<Operation> listed = operations.latest((page - 1) * LISTED, LISTED + 1);
    return Templates.operations(
        listed.stream().limit(LISTED).toList(),
        listed.size() > LISTED ? "/curate/operations?page=" + (page + 1) : null);
  }

  @GET
  @Path(OPERATION)
  public TemplateInstance show(@RestPath int number, @Context Parameters parameters) {
    int page = SearchRequests.page(parameters);
    Reports.Report report = reports.of(number, page);
    return Templates.operation(
        report,
        undoing.obstacleTo(report.operation()).orElse(null),
        Paging.of(page, Reports.PAGE, report.total(), parameters, "/curate/operations/" + number));
  }

  @POST
  @Path(OPERATION)
  public Response undo(@RestPath int number, @Context PostedForm posted) {
    String author = visit.name();
    String typed = posted.typed().line("reason");
    String why = typed.isEmpty() ? "" : Editing.attribution(author, typed).reason();
    return run(
        new Proposal(
            "Undo operation " + operations.get(number).id(),
            "/curate/operations/" + number,
            author,
            progress -> undoing.undo(number, author, why, progress)));
  }

  /** What is refused at once goes back to its form. */
  private Response preview(Proposal proposal) {
    proposals.preview(proposal);
    Proposal.Result result = proposal.result();
    if (result != null && result.refusal() != null) {
      throw result.refusal();
    }
    return Errors.seeOther("/curate/proposals/" + proposal.id).build();
  }

  private Response run(Proposal proposal) {
    proposals.confirm(proposal);
    return Errors.seeOther("/curate/proposals/" + proposal.id).build();
  }
}
