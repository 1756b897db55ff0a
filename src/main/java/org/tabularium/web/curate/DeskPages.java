package org.tabularium.web.curate;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.Kind;
import org.tabularium.curation.Editing;
import org.tabularium.curation.Problems;
import org.tabularium.curation.forms.Links;
import org.tabularium.ingest.dates.DateOrder;
import org.tabularium.ingest.dates.Dates;
import org.tabularium.language.Splitter;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.index.Facet;
import org.tabularium.text.Words;
import org.tabularium.web.QueryString;

/** A curator's overview, and the small answers that forms ask for as they are typed in. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class DeskPages {
  private static final int EVENTS = 20;
  private static final int OF_EACH_TOPIC = 8;

  private final Problems problems;
  private final History history;
  private final Editing editing;
  private final Search search;

  DeskPages(Problems problems, History history, Editing editing, Search search) {
    this.problems = problems;
    this.history = history;
    this.editing = editing;
    this.search = search;
  }

  @GET
  public TemplateInstance desk() {
    return Templates.desk(everyTopic(0), history.latest(EVENTS));
  }

  @GET
  @Path("problems")
  public TemplateInstance problems(UriInfo uri) {
    var parameters = QueryString.of(uri);
    if (parameters.one("topic") == null) {
      return Templates.problems(everyTopic(OF_EACH_TOPIC), null);
    }
    int page = SearchRequests.page(parameters);
    Problems.Listing listing =
        problems.list(
            parameters.choice("topic", Problems.Topic.DATES),
            (page - 1) * Problems.PAGE,
            Problems.PAGE);
    return Templates.problems(
        List.of(listing),
        page * Problems.PAGE < listing.total()
            ? parameters.with("page", String.valueOf(page + 1)).link("/curate/problems")
            : null);
  }

  @GET
  @Path("choices/{of}")
  @Produces(MediaType.APPLICATION_JSON)
  public List<Links.Offer> choices(@RestPath String of, @RestQuery @DefaultValue("") String q) {
    return Stream.of(Facet.TYPE, Facet.UNCERTAINTY)
        .filter(facet -> facet.parameter().equals(of))
        .findFirst()
        .map(
            facet ->
                search.overview().counts(facet).stream()
                    .filter(count -> Splitter.key(count.label()).contains(Splitter.key(q)))
                    .map(
                        count ->
                            new Links.Offer(count.label(), Words.count(count.count(), "record")))
                    .toList())
        .orElseGet(() -> editing.offers(Kind.at(of), q));
  }

  @GET
  @Path("date")
  @Produces("text/plain;charset=UTF-8")
  public String date(@RestQuery @DefaultValue("") String text) {
    Dates.Reading reading = Dates.read(text, DateOrder.UNKNOWN);
    String note =
        requireNonNullElse(reading.note(), "").replace("--date-order", "spelling the month out");
    return reading.range().precision() != null
        ? "Read as " + reading.range().label() + ". " + note
        : note.isEmpty() ? "Undated." : note;
  }

  private List<Problems.Listing> everyTopic(int most) {
    return Stream.of(Problems.Topic.values()).map(topic -> problems.list(topic, 0, most)).toList();
  }
}
