package org.tabularium.web.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Term;
import org.tabularium.catalogue.Tree;
import org.tabularium.search.Facet;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchResult;
import org.tabularium.text.Words;
import org.tabularium.web.Parameters;

/** The search page: what was found, and a link for every way to change the search. */
public final class SearchView {
  private static final String PATH = "/search";
  private static final List<String> LIMITS = List.of("from", "to", "minConfidence", "playable");

  /** A facet's values. */
  public record Filter(String label, List<Branch> values) {}

  /** A link with its text. */
  public record Choice(String label, String link, boolean chosen) {}

  private final Parameters parameters;
  private final SearchRequest request;
  private final SearchResult found;
  private final Map<Facet, Tree<? extends Term>> trees;

  SearchView(
      Parameters given,
      SearchRequest request,
      SearchResult found,
      Map<Facet, Tree<? extends Term>> trees) {
    this.parameters = given.with("page");
    this.request = request;
    this.found = found;
    this.trees = trees;
  }

  public String text() {
    return request.text();
  }

  public SearchResult found() {
    return found;
  }

  /** What the search box must carry along, so that new words keep the filters. */
  public List<Map.Entry<String, String>> hidden() {
    return parameters.with("q").pairs();
  }

  public List<Filter> filters() {
    return Stream.of(Facet.REGION, Facet.GAME_TYPE, Facet.TYPE)
        .map(facet -> new Filter(facet.label(), branches(facet)))
        .filter(filter -> !filter.values().isEmpty())
        .toList();
  }

  /** The filters in force, each with the link that lifts it. */
  public List<Choice> inForce() {
    List<Choice> chips = new ArrayList<>();
    request
        .filters()
        .forEach(
            (facet, values) ->
                values.forEach(
                    value ->
                        chips.add(
                            new Choice(
                                facet.label() + ": " + label(facet, value),
                                toggle(facet, value),
                                true))));
    LIMITS.forEach(
        name ->
            parameters
                .all(name)
                .forEach(
                    value ->
                        chips.add(
                            new Choice(
                                name + ": " + value, parameters.with(name).link(PATH), true))));
    return chips;
  }

  public List<Choice> orders() {
    return Stream.of(SearchRequest.Order.values())
        .map(
            order ->
                new Choice(
                    Words.key(order),
                    parameters.with("sort", Words.key(order)).link(PATH),
                    order == request.order()))
        .toList();
  }

  public int page() {
    return request.page();
  }

  public int pages() {
    return request.size() == 0
        ? 1
        : Math.max(1, (found.total() + request.size() - 1) / request.size());
  }

  public String pageLink(int page) {
    return parameters.with("page", String.valueOf(page)).link(PATH);
  }

  public @Nullable String previous() {
    return page() > 1 ? pageLink(Math.min(page() - 1, pages())) : null;
  }

  public @Nullable String next() {
    return page() < pages() ? pageLink(page() + 1) : null;
  }

  private List<Branch> branches(Facet facet) {
    Tree<? extends Term> tree = trees.get(facet);
    return tree != null
        ? grow(facet, tree)
        : found.counts(facet).stream()
            .map(
                count ->
                    new Branch(
                        count.value(),
                        count.label(),
                        count.count(),
                        toggle(facet, count.value()),
                        chosen(facet).contains(count.value()),
                        List.of()))
            .toList();
  }

  private <T extends Term> List<Branch> grow(Facet facet, Tree<T> tree) {
    return Branch.grow(
        tree,
        tree.roots(),
        found.counts(facet),
        value -> toggle(facet, value),
        chosen(facet)::contains);
  }

  private List<String> chosen(Facet facet) {
    return request.filters().getOrDefault(facet, List.of());
  }

  /**
   * Choosing a value replaces any chosen above or below it, since "Asia or India" narrows nothing.
   */
  private String toggle(Facet facet, String value) {
    Stream<String> values =
        chosen(facet).contains(value)
            ? chosen(facet).stream().filter(other -> !other.equals(value))
            : Stream.concat(
                chosen(facet).stream()
                    .filter(
                        other ->
                            !other.equals("-" + value)
                                && !takesIn(facet, value, other)
                                && !takesIn(facet, other, value)),
                Stream.of(value));
    return parameters.with(facet.parameter(), values.toArray(String[]::new)).link(PATH);
  }

  private boolean takesIn(Facet facet, String outer, String inner) {
    Tree<? extends Term> tree = trees.get(facet);
    return tree != null
        && tree.withAncestors(List.of(inner)).stream().anyMatch(term -> term.slug().equals(outer));
  }

  private String label(Facet facet, String value) {
    String slug = value.startsWith("-") ? value.substring(1) : value;
    String name =
        found.counts(facet).stream()
            .filter(count -> count.value().equals(slug))
            .map(SearchResult.Count::label)
            .findFirst()
            .or(
                () ->
                    Optional.ofNullable(trees.get(facet))
                        .flatMap(tree -> tree.find(slug))
                        .map(Term::name))
            .orElse(slug);
    return value.startsWith("-") ? "not " + name : name;
  }
}
