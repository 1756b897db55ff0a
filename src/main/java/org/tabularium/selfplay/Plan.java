package org.tabularium.selfplay;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Reading;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * Which readings a run plays. The first is the baseline, which the others are set against.
 *
 * @param varied the options whose values are combined; none where they change one at a time
 * @param fixed the options in which the baseline departs from the defaults
 */
public record Plan(
    Ruleset ruleset,
    List<String> varied,
    Map<String, String> fixed,
    List<Map<String, String>> readings,
    Method method) {
  /**
   * With options to vary, plays every combination of their values. With none, changes each option
   * that is not fixed, one at a time, and adds the ruleset's named readings.
   */
  public static Plan of(
      Ruleset ruleset, List<String> vary, Map<String, String> fixed, Method method) {
    List<String> names = ruleset.options().stream().map(Option::name).toList();
    for (String name : vary) {
      if (!names.contains(name)) {
        throw new Refusal(
            ruleset.id()
                + ": "
                + (names.isEmpty()
                    ? "it has no options to vary"
                    : Words.unknown("option", name, names)));
      }
    }
    Map<String, String> baseline = ruleset.variant(fixed).choices();
    List<Map<String, String>> candidates = new ArrayList<>(List.of(baseline));
    if (vary.isEmpty()) {
      for (Option option : ruleset.options()) {
        option
            .values()
            .forEach(value -> candidates.add(with(baseline, Map.of(option.name(), value))));
      }
      ruleset
          .readings()
          .forEach(named -> candidates.add(ruleset.variant(named.options()).choices()));
      candidates.removeIf(reading -> !reading.entrySet().containsAll(fixed.entrySet()));
    } else {
      ruleset.combinations().stream()
          .filter(reading -> vary.containsAll(changes(baseline, reading).keySet()))
          .forEach(candidates::add);
    }
    Map<String, String> given = new LinkedHashMap<>(baseline);
    given.keySet().retainAll(fixed.keySet());
    Set<Map<String, String>> readings = new LinkedHashSet<>(candidates);
    return new Plan(
        ruleset,
        names.stream().filter(vary::contains).toList(),
        given,
        List.copyOf(readings),
        method.suitedTo(ruleset.variant(fixed).rules()));
  }

  public long totalGames() {
    return (long) readings.size() * method.games();
  }

  /** "tigers=2, men=8": the varied options, or else what sets a reading apart from the baseline. */
  String label(Map<String, String> reading) {
    Map<String, String> shown = new LinkedHashMap<>(reading);
    if (varied.isEmpty()) {
      boolean isBaseline = reading.equals(readings.get(0));
      shown = changes(isBaseline ? ruleset.defaults().choices() : readings.get(0), reading);
    } else {
      shown.keySet().retainAll(varied);
    }
    return shown.isEmpty() ? "default" : Words.settings(shown);
  }

  /** The name that the ruleset gives to just these options. */
  @Nullable String name(Map<String, String> reading) {
    return ruleset.readings().stream()
        .filter(named -> ruleset.variant(named.options()).choices().equals(reading))
        .map(Reading::name)
        .findFirst()
        .orElse(null);
  }

  private static Map<String, String> changes(Map<String, String> from, Map<String, String> to) {
    Map<String, String> changes = new LinkedHashMap<>(to);
    changes.entrySet().removeAll(from.entrySet());
    return changes;
  }

  private static Map<String, String> with(
      Map<String, String> options, Map<String, String> changes) {
    Map<String, String> changed = new LinkedHashMap<>(options);
    changed.putAll(changes);
    return changed;
  }
}
