package org.tabularium.web;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Term;
import org.tabularium.catalogue.Tree;
import org.tabularium.search.Facet;
import org.tabularium.search.SearchRequest;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Refusal;

/** Reads the parameters that {@code /search} and {@code /api/v1/evidence} share. */
@ApplicationScoped
public class SearchRequests {
  private static final int FARTHEST_YEAR = 99_999;

  private final Catalogue catalogue;

  SearchRequests(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  public SearchRequest read(Parameters parameters) {
    Map<Facet, List<String>> filters = new EnumMap<>(Facet.class);
    for (Facet facet : Facet.values()) {
      List<String> values = parameters.all(facet.parameter());
      if (!values.isEmpty()) {
        UnaryOperator<String> slug = slugs(facet);
        filters.put(
            facet,
            values.stream()
                .map(
                    value ->
                        value.startsWith("-")
                            ? "-" + slug.apply(value.substring(1))
                            : slug.apply(value))
                .distinct()
                .toList());
      }
    }
    Integer from = parameters.integer("from", -FARTHEST_YEAR, FARTHEST_YEAR);
    Integer to = parameters.integer("to", -FARTHEST_YEAR, FARTHEST_YEAR);
    if (from != null && to != null && from > to) {
      throw new Refusal(
          "The parameter from ("
              + from
              + ") is later than to ("
              + to
              + "). Years BCE are negative.");
    }
    return new SearchRequest(
        requireNonNullElse(parameters.one("q"), ""),
        filters,
        from,
        to,
        parameters.integer("minConfidence", 0, 100),
        parameters.flag("playable"),
        parameters.choice("sort", SearchRequest.Order.RELEVANCE),
        requireNonNullElse(parameters.integer("page", 1, 999_999), 1),
        requireNonNullElse(
            parameters.integer("size", 0, SearchRequest.LARGEST_SIZE), SearchRequest.USUAL_SIZE));
  }

  /** A value may be a slug, a name or an alias: {@code mancala} stands for {@code sowing}. */
  private UnaryOperator<String> slugs(Facet facet) {
    return switch (facet) {
      case REGION -> within(catalogue.places());
      case GAME_TYPE -> within(catalogue.gameTypes());
      default -> Identifiers::slugOrHash;
    };
  }

  private static UnaryOperator<String> within(Tree<? extends Term> tree) {
    return name -> tree.resolve(name).map(Term::slug).orElse(name);
  }
}
