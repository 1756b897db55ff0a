package org.tabularium.catalogue.evidence;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The keys of merged games, sources and places, each with the one that took its place. */
public record Redirects(
    Map<String, String> games, Map<String, String> sources, Map<String, String> places) {
  /** Points a record's links away from them. Two sources that have become one share their pages. */
  public Evidence applyTo(Evidence record) {
    record.games = follow(record.games, games);
    record.places = follow(record.places, places);
    Map<String, Set<String>> pages = new LinkedHashMap<>();
    record.sources.forEach(
        cited ->
            pages
                .computeIfAbsent(
                    sources.getOrDefault(cited.source(), cited.source()),
                    unseen -> new LinkedHashSet<>())
                .addAll(Stream.ofNullable(cited.pages()).toList()));
    record.sources =
        pages.entrySet().stream()
            .map(
                cited ->
                    new Evidence.Citation(
                        cited.getKey(),
                        cited.getValue().isEmpty() ? null : String.join(", ", cited.getValue())))
            .toList();
    return record;
  }

  public static List<String> follow(List<String> keys, Map<String, String> merged) {
    return keys.stream().map(key -> merged.getOrDefault(key, key)).distinct().toList();
  }
}
