package org.tabularium.curation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;

/** Finds the rulesets that a new reconstruction of a record might best begin from. */
final class LikeGames {
  private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");

  private LikeGames() {}

  /**
   * Those of its own games, then those of the same type, and within each the nearest in wording.
   */
  static List<Ruleset> rank(LinkedRecord record, List<Ruleset> rulesets, List<Game> games) {
    Set<String> types =
        record.games().stream().flatMap(game -> game.types.stream()).collect(toSet());
    Set<String> ofSameType =
        games.stream()
            .filter(game -> !Collections.disjoint(game.types, types))
            .map(game -> game.slug)
            .collect(toSet());
    Map<Ruleset, Double> nearness =
        nearness(words(Quote.FIELDS.stream().map(record.evidence()::text)), rulesets);
    return rulesets.stream()
        .sorted(
            Comparator.comparing(
                    (Ruleset ruleset) ->
                        !record.evidence().games.contains(ruleset.heading().game()))
                .thenComparing(ruleset -> !ofSameType.contains(ruleset.heading().game()))
                .thenComparing(ruleset -> -nearness.getOrDefault(ruleset, 0.0)))
        .toList();
  }

  /**
   * A word counts for more the fewer rulesets use it, and a long ruleset gains nothing by length.
   */
  private static Map<Ruleset, Double> nearness(Set<String> wanted, List<Ruleset> rulesets) {
    Map<Ruleset, Set<String>> wording =
        rulesets.stream()
            .collect(
                toMap(
                    ruleset -> ruleset,
                    ruleset -> words(ruleset.defaults().clauses().stream().map(Clause::text))));
    Map<String, Long> users =
        wording.values().stream()
            .flatMap(Set::stream)
            .collect(groupingBy(word -> word, Collectors.counting()));
    Map<Ruleset, Double> nearness = new HashMap<>();
    wording.forEach(
        (ruleset, words) ->
            nearness.put(
                ruleset,
                words.stream()
                        .filter(wanted::contains)
                        .mapToDouble(
                            word ->
                                Math.log((double) rulesets.size() / users.getOrDefault(word, 1L)))
                        .sum()
                    / Math.sqrt(words.size() + 1)));
    return nearness;
  }

  private static Set<String> words(Stream<String> texts) {
    return texts
        .flatMap(text -> WORD.matcher(text.toLowerCase(Locale.ROOT)).results())
        .map(word -> word.group().replaceFirst("(ing|ed|s)$", ""))
        .collect(toSet());
  }
}
