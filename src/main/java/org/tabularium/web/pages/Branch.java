package org.tabularium.web.pages;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.Term;
import org.tabularium.catalogue.Tree;
import org.tabularium.search.Facet;
import org.tabularium.search.SearchResult;

/** A value with its count, and the values inside it. */
public record Branch(
    String value, String label, int count, String link, boolean chosen, List<Branch> children) {
  /** The parts of a tree that have records, starting from {@code terms}. */
  static <T extends Term> List<Branch> grow(
      Tree<T> tree,
      List<T> terms,
      List<SearchResult.Count> counts,
      UnaryOperator<String> link,
      Predicate<String> chosen) {
    return counts.stream()
        .filter(count -> terms.stream().anyMatch(term -> term.slug().equals(count.value())))
        .map(
            count ->
                new Branch(
                    count.value(),
                    count.label(),
                    count.count(),
                    link.apply(count.value()),
                    chosen.test(count.value()),
                    grow(tree, tree.children(count.value()), counts, link, chosen)))
        .toList();
  }

  static List<Branch> ofPlaces(Tree<Place> tree, List<Place> from, SearchResult found) {
    return grow(tree, from, found.counts(Facet.REGION), slug -> "/places/" + slug, slug -> false);
  }
}
