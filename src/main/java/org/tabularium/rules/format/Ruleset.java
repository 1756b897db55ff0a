package org.tabularium.rules.format;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Side;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A playable reconstruction of a game, with every option still open. */
public final class Ruleset {
  /**
   * What a ruleset file says of itself.
   *
   * @param game the slug of the game that it reconstructs
   * @param evidence the record that its quotations come from, unless they name another
   * @param caveat a warning that is shown wherever the board is
   */
  public record Heading(
      String id,
      int version,
      String name,
      String game,
      @Nullable String evidence,
      @Nullable String author,
      @Nullable String caveat) {}

  private final String file;
  private final Heading heading;
  private final List<Side> sides;
  private final List<Option> options;
  private final List<Reading> readings;
  private final List<Clause> clauses;
  private final Map<Map<String, String>, Variant> variants = new ConcurrentHashMap<>();

  Ruleset(
      String file,
      Heading heading,
      List<Side> sides,
      List<Option> options,
      List<Reading> readings,
      List<Clause> clauses) {
    this.file = file;
    this.heading = heading;
    this.sides = sides;
    this.options = options;
    this.readings = readings;
    this.clauses = clauses;
  }

  /** The same rules, under the id, version and game that an archive has them by. */
  public Ruleset heldAs(String id, int version, String game) {
    var numbered =
        new Heading(
            id, version, name(), game, heading.evidence(), heading.author(), heading.caveat());
    return new Ruleset(file, numbered, sides, options, readings, clauses);
  }

  public String file() {
    return file;
  }

  public Heading heading() {
    return heading;
  }

  public String id() {
    return heading.id();
  }

  public int version() {
    return heading.version();
  }

  public String name() {
    return heading.name();
  }

  public List<Side> sides() {
    return sides;
  }

  public List<Option> options() {
    return options;
  }

  public List<Reading> readings() {
    return readings;
  }

  /** The clauses of every reading together. */
  public List<Clause> clauses() {
    return clauses;
  }

  /** The records that any clause quotes, in the order that they are first quoted. */
  public List<String> quotedRecords() {
    return clauses.stream()
        .flatMap(clause -> clause.quotes().stream())
        .map(Quote::evidence)
        .distinct()
        .toList();
  }

  public Reading reading(String id) {
    return readings.stream()
        .filter(reading -> reading.id().equals(id))
        .findFirst()
        .orElseThrow(() -> refuse("reading", id, readings.stream().map(Reading::id).toList()));
  }

  public Variant defaults() {
    return variant(Map.of());
  }

  /** The game under these options, with the rest at their defaults. */
  public Variant variant(Map<String, String> chosen) {
    return variants.computeIfAbsent(
        complete(chosen), choices -> VariantCompiler.compile(this, choices));
  }

  /** Every way to set the options, the default first. */
  public List<Map<String, String>> combinations() {
    List<Map<String, String>> combinations = List.of(Map.of());
    for (Option option : options) {
      combinations =
          combinations.stream()
              .flatMap(
                  earlier ->
                      option.values().stream()
                          .map(
                              value -> {
                                Map<String, String> longer = new LinkedHashMap<>(earlier);
                                longer.put(option.name(), value);
                                return longer;
                              }))
              .toList();
    }
    return combinations;
  }

  private Map<String, String> complete(Map<String, String> chosen) {
    List<String> names = options.stream().map(Option::name).toList();
    for (String name : chosen.keySet()) {
      if (!names.contains(name)) {
        throw refuse("option", name, names);
      }
    }
    Map<String, String> choices = new LinkedHashMap<>();
    for (Option option : options) {
      String value = chosen.getOrDefault(option.name(), option.defaultValue());
      if (!option.values().contains(value)) {
        throw refuse(option.name() + " value", value, option.values());
      }
      choices.put(option.name(), value);
    }
    return Collections.unmodifiableMap(choices);
  }

  private Refusal refuse(String kind, String word, List<String> known) {
    return new Refusal(id() + ": " + Words.unknown(kind, word, known));
  }
}
