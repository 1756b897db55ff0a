package org.tabularium.web.pages.search;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Term;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;

/**
 * A value with its count, and the values inside it.
 *
 * @param exclusion the link that leaves it out; null where that is not on offer
 */
public record Branch(
    String label,
    int count,
    String link,
    @Nullable String exclusion,
    boolean chosen,
    boolean excluded,
    List<Branch> children) {
  /** With no more values than this inside it, a branch starts unfolded. */
  private static final int FEW = 3;

  /** The parts of a tree that have records, the fullest first. */
  public static <T extends Term> List<Branch> ofRoots(
      Tree<T> tree,
      List<SearchResult.Count> counts,
      BiFunction<SearchResult.Count, List<Branch>, Branch> make) {
    return grow(tree, tree.roots(), byValue(counts), make);
  }

  public static List<Branch> ofPlaces(Tree<Place> tree, List<Place> from, SearchResult found) {
    return grow(tree, from, byValue(found.counts(Facet.REGION)), linkingTo("/places/"));
  }

  /** Makes branches whose links are this beginning and their value. */
  public static BiFunction<SearchResult.Count, List<Branch>, Branch> linkingTo(String beginning) {
    return (count, children) ->
        new Branch(
            count.label(), count.count(), beginning + count.value(), null, false, false, children);
  }

  /** Whether the values inside it are in view at first. */
  public boolean unfolded() {
    return chosen
        || children.size() == 1
        || size() <= FEW
        || children.stream().anyMatch(Branch::holdsAChoice);
  }

  private boolean holdsAChoice() {
    return chosen || excluded || children.stream().anyMatch(Branch::holdsAChoice);
  }

  private int size() {
    return children.stream().mapToInt(child -> 1 + child.size()).sum();
  }

  private static Map<String, SearchResult.Count> byValue(List<SearchResult.Count> counts) {
    return counts.stream().collect(Collectors.toMap(SearchResult.Count::value, count -> count));
  }

  private static <T extends Term> List<Branch> grow(
      Tree<T> tree,
      List<T> terms,
      Map<String, SearchResult.Count> counts,
      BiFunction<SearchResult.Count, List<Branch>, Branch> make) {
    return terms.stream()
        .flatMap(term -> Stream.ofNullable(counts.get(term.slug)))
        .map(count -> make.apply(count, grow(tree, tree.children(count.value()), counts, make)))
        .sorted(Comparator.comparingInt(Branch::count).reversed())
        .toList();
  }
}
