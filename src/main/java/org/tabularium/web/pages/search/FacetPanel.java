package org.tabularium.web.pages.search;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Term;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.FacetValue;
import org.tabularium.text.Parameters;
import org.tabularium.web.pages.Choice;

/** One facet on the search page: its values, and the links that choose, exclude or lift each. */
public final class FacetPanel {
  /** The parameter that names a facet whose values are all to be listed. */
  static final String EXPANDED = "more";

  private static final int USUALLY_LISTED = 18;
  private static final int MOST_LISTED = 2_000;
  private static final Set<Facet> OPEN = EnumSet.of(Facet.REGION, Facet.GAME_TYPE, Facet.PERIOD);

  private final Facet facet;
  private final Parameters parameters;
  private final List<String> chosen;
  private final List<SearchResult.Count> counts;
  private final Search search;
  private final @Nullable Tree<? extends Term> tree;
  private final boolean expanded;
  private final List<Branch> values;

  FacetPanel(
      Facet facet, Parameters given, SearchRequest request, SearchResult found, Search search) {
    this.facet = facet;
    this.parameters = given.with("page").with(EXPANDED);
    this.chosen = request.filters().getOrDefault(facet, List.of());
    this.counts =
        facet == Facet.UNCERTAINTY ? withUnmet(found.counts(facet), search) : found.counts(facet);
    this.search = search;
    this.expanded = given.all(EXPANDED).contains(facet.parameter);
    this.tree =
        facet == Facet.REGION
            ? search.vocabularies().places()
            : facet == Facet.GAME_TYPE ? search.vocabularies().gameTypes() : null;
    this.values =
        tree != null
            ? Stream.concat(
                    Branch.ofRoots(tree, counts, this::branch).stream(),
                    counts.stream()
                        .filter(count -> count.value().equals(FacetValue.UNCLASSIFIED))
                        .map(count -> branch(count, List.of())))
                .toList()
            : IntStream.range(0, counts.size())
                .filter(
                    i ->
                        i < (expanded ? MOST_LISTED : USUALLY_LISTED)
                            || isInForce(counts.get(i).value()))
                .mapToObj(i -> branch(counts.get(i), List.of()))
                .toList();
  }

  public String id() {
    return "facet-" + facet.parameter;
  }

  public String label() {
    return facet.label;
  }

  public boolean isYears() {
    return facet == Facet.PERIOD;
  }

  public boolean open() {
    return OPEN.contains(facet) || expanded || !chosen.isEmpty();
  }

  public List<Branch> values() {
    return values;
  }

  /** Null where every value is listed. */
  public @Nullable Choice more() {
    return tree != null || expanded || values.size() == counts.size()
        ? null
        : new Choice(
            "Show "
                + (counts.size() > MOST_LISTED
                    ? "the first " + MOST_LISTED
                    : "all " + counts.size()),
            parameters.with(EXPANDED, facet.parameter).link(SearchView.PATH) + "#" + id(),
            false);
  }

  List<Choice> chips() {
    return chosen.stream()
        .map(choice -> new Choice(facet.label + ": " + name(choice), toggle(choice), true))
        .toList();
  }

  /** A reason that no record here has is listed too: that none has it is worth knowing. */
  private static List<SearchResult.Count> withUnmet(List<SearchResult.Count> met, Search search) {
    Set<String> values = met.stream().map(SearchResult.Count::value).collect(Collectors.toSet());
    return Stream.concat(
            met.stream(),
            search.overview().counts(Facet.UNCERTAINTY).stream()
                .filter(count -> !values.contains(count.value()))
                .map(count -> new SearchResult.Count(count.value(), count.label(), 0)))
        .toList();
  }

  private Branch branch(SearchResult.Count count, List<Branch> children) {
    String value = count.value();
    boolean excluded = chosen.contains("-" + value);
    return new Branch(
        count.label(),
        count.count(),
        toggle(excluded ? "-" + value : value),
        excluded ? null : toggle("-" + value),
        chosen.contains(value),
        excluded,
        children);
  }

  private boolean isInForce(String value) {
    return chosen.contains(value) || chosen.contains("-" + value);
  }

  private String toggle(String choice) {
    Stream<String> kept =
        chosen.contains(choice)
            ? chosen.stream().filter(other -> !other.equals(choice))
            : Stream.concat(
                chosen.stream().filter(other -> !clashes(choice, other)), Stream.of(choice));
    return parameters.with(facet.parameter, kept.toArray(String[]::new)).link(SearchView.PATH);
  }

  /**
   * "Asia or India" narrows nothing, and "India but not Asia" leaves nothing. "Asia but not India"
   * makes sense.
   */
  private boolean clashes(String choice, String other) {
    if (facet == Facet.CONFIDENCE) {
      return true;
    }
    if (choice.startsWith("-") == other.startsWith("-")) {
      return takesIn(choice, other) || takesIn(other, choice);
    }
    return choice.startsWith("-") ? takesIn(choice, other) : takesIn(other, choice);
  }

  private boolean takesIn(String outer, String inner) {
    return bare(outer).equals(bare(inner))
        || (tree != null
            && tree.withAncestors(List.of(bare(inner))).stream()
                .anyMatch(term -> term.slug.equals(bare(outer))));
  }

  private String name(String choice) {
    String value = bare(choice);
    String name =
        facet == Facet.CONFIDENCE
            ? "at least " + value
            : Optional.ofNullable(tree)
                .flatMap(terms -> terms.find(value))
                .map(term -> term.name)
                .orElseGet(() -> search.labelOf(facet, value));
    return choice.startsWith("-") ? "not " + name : name;
  }

  private static String bare(String choice) {
    return choice.startsWith("-") ? choice.substring(1) : choice;
  }
}
