package org.tabularium.web.pages.browse;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.exchange.Xml;
import org.tabularium.exchange.citing.Site;
import org.tabularium.search.Search;
import org.tabularium.search.index.Facet;
import org.tabularium.text.Parameters;
import org.tabularium.web.Visit;
import org.tabularium.web.crowd.Costly;

/** Tells search engines of every public page, and to leave the endless ones alone. */
@Path("/")
public class Sitemap {
  private static final String NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9";
  private static final int MOST_IN_ONE = 50_000;

  @Inject Catalogue catalogue;
  @Inject RulesetLibrary rulesets;
  @Inject Search search;
  @Inject Visit visit;

  @GET
  @Path("robots.txt")
  @Produces("text/plain;charset=UTF-8")
  public String robots() {
    return """
    User-agent: *
    Disallow: /search?
    Disallow: /*moves=
    Disallow: /*against=
    Disallow: /api/v1/export
    Sitemap: %s
    """
        .formatted(visit.site().link("/sitemap.xml"));
  }

  /** Past the protocol's limit, it is an index of numbered parts. */
  @GET
  @Path("sitemap.xml")
  @Produces("application/xml;charset=UTF-8")
  @Costly
  public String sitemap(@Context Parameters parameters) {
    List<String> paths =
        Stream.of(
                Stream.of("/", "/search", "/games", "/places", "/sources"),
                catalogue.games().stream().map(game -> Kind.GAME.address(game.slug)),
                rulesets.list().stream().map(ruleset -> "/play/" + ruleset.id()),
                search.overview().counts(Facet.REGION).stream()
                    .map(place -> Kind.PLACE.address(place.value()))
                    .sorted(),
                catalogue.sources().stream().map(source -> Kind.SOURCE.address(source.id)),
                catalogue.ids().stream().map(Kind.RECORD::address))
            .flatMap(each -> each)
            .toList();
    int parts = (paths.size() - 1) / MOST_IN_ONE + 1;
    Integer part = parameters.integer("part", 1, parts);
    boolean index = part == null && parts > 1;
    Xml xml = new Xml().open(index ? "sitemapindex" : "urlset", "xmlns", NAMESPACE);
    Site site = visit.site();
    (index
            ? IntStream.rangeClosed(1, parts).mapToObj(number -> "/sitemap.xml?part=" + number)
            : paths.stream()
                .skip((requireNonNullElse(part, 1) - 1L) * MOST_IN_ONE)
                .limit(MOST_IN_ONE))
        .forEach(
            path -> xml.open(index ? "sitemap" : "url").element("loc", site.link(path)).close());
    return xml.finish();
  }
}
