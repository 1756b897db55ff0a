package org.tabularium.web.curate;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.curation.LinkSuggestions;
import org.tabularium.curation.Problems;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.forms.Links;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.Dates;
import org.tabularium.language.Splitter;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.index.Facet;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;
import org.tabularium.web.pages.search.Paging;

/** A curator's overview, and the small answers that forms ask for as they are typed in. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
public class OverviewPages {
  private static final int EVENTS = 20;
  private static final int OF_EACH_TOPIC = 8;

  @Inject Problems problems;
  @Inject History history;
  @Inject LinkSuggestions suggestions;
  @Inject Editing editing;
  @Inject Search search;

  @GET
  public TemplateInstance overview() {
    return Templates.overview(everyTopic(0), history.latest(EVENTS));
  }

  @GET
  @Path("problems")
  public TemplateInstance problems(@Context Parameters parameters) {
    if (parameters.one("topic") == null) {
      return Templates.problems(everyTopic(OF_EACH_TOPIC), null);
    }
    int page = SearchRequests.page(parameters);
    Problems.Listing listing =
        problems.list(Problems.Question.of(parameters), (page - 1) * Problems.PAGE, Problems.PAGE);
    return Templates.problems(
        List.of(listing),
        Paging.of(page, Problems.PAGE, listing.total(), parameters, "/curate/problems"));
  }

  @GET
  @Path("links")
  public TemplateInstance links(@RestQuery @Nullable String game) {
    return Templates.links(
        suggestions.all().stream().filter(each -> game == null || each.concerns(game)).toList(),
        game);
  }

  @GET
  @Path("choices/{of}")
  @Produces(MediaType.APPLICATION_JSON)
  public List<Links.Offer> choices(@RestPath String of, @RestQuery @DefaultValue("") String q) {
    if (of.equals("records")) {
      return search
          .find(
              SearchRequest.everything()
                  .withText(q)
                  .paged(SearchRequest.Order.RELEVANCE, 1, SearchRequest.USUAL_SIZE))
          .hits()
          .stream()
          .map(hit -> new Links.Offer(hit.id(), hit.heading()))
          .toList();
    }
    return Stream.of(Facet.TYPE, Facet.UNCERTAINTY)
        .filter(facet -> facet.parameter.equals(of))
        .findFirst()
        .map(
            facet ->
                search.overview().counts(facet).stream()
                    .filter(count -> Splitter.key(count.label()).contains(Splitter.key(q)))
                    .map(
                        count ->
                            new Links.Offer(count.label(), Words.count(count.count(), "record")))
                    .toList())
        .orElseGet(() -> editing.offers(Kind.fromString(of), q));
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
    return Stream.of(Problems.Topic.values())
        .map(topic -> problems.list(new Problems.Question(topic, null, null, false), 0, most))
        .toList();
  }
}
