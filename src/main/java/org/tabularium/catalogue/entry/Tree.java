package org.tabularium.catalogue.entry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.text.Words;

/** Terms that lie within one another. A term may have several parents. */
public final class Tree<T extends Term> {
  private final Map<String, T> bySlug = new LinkedHashMap<>();

  private final Map<String, List<T>> byParent = new HashMap<>();

  public Tree(List<T> terms) {
    terms.stream()
        .sorted(Comparator.comparing((T term) -> term.slug))
        .forEach(
            term -> {
              bySlug.put(term.slug, term);
              term.parents.forEach(
                  parent ->
                      byParent.computeIfAbsent(parent, unseen -> new ArrayList<>()).add(term));
            });
  }

  public Optional<T> find(String slug) {
    return Optional.ofNullable(bySlug.get(slug));
  }

  public List<T> all(Collection<String> slugs) {
    return slugs.stream().flatMap(slug -> find(slug).stream()).toList();
  }

  /** The term that a slug, name or alias stands for, unless it could stand for several. */
  public Optional<T> resolve(String name) {
    String wanted = Words.slug(name);
    return find(wanted)
        .or(
            () -> {
              List<T> matches =
                  bySlug.values().stream()
                      .filter(
                          term ->
                              Stream.concat(Stream.of(term.name), term.aliases.stream())
                                  .map(Words::slug)
                                  .anyMatch(wanted::equals))
                      .toList();
              return matches.size() == 1 && !wanted.isEmpty()
                  ? Optional.of(matches.get(0))
                  : Optional.empty();
            });
  }

  public Collection<T> all() {
    return bySlug.values();
  }

  public List<T> roots() {
    return bySlug.values().stream().filter(term -> term.parents.isEmpty()).toList();
  }

  public List<T> children(String slug) {
    return byParent.getOrDefault(slug, List.of());
  }

  /** These terms and all that take them in, the narrowest first. */
  public List<T> withAncestors(Collection<String> slugs) {
    Set<String> found = new LinkedHashSet<>();
    Deque<String> pending = new ArrayDeque<>(slugs);
    while (!pending.isEmpty()) {
      String slug = pending.remove();
      if (found.add(slug)) {
        find(slug).ifPresent(term -> pending.addAll(term.parents));
      }
    }
    return all(found);
  }
}
