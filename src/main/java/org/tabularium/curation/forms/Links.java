package org.tabularium.curation.forms;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.tabularium.catalogue.Kind;
import org.tabularium.catalogue.Sql;
import org.tabularium.search.words.Splitter;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * Names the games, sources and places that a form links to, and finds them again by name. For one
 * transaction.
 */
public final class Links {
  private static final int MOST_OFFERED = 20;

  /** Something to pick. {@code detail} tells namesakes apart, or gives the alias that matched. */
  public record Offer(String value, String detail) {}

  private record Target(
      String key, String name, List<String> aliases, String within, String mergedInto) {}

  private final Sql sql;
  private final Map<Kind, Map<String, Target>> loaded = new EnumMap<>(Kind.class);

  public Links(Sql sql) {
    this.sql = sql;
  }

  /** Its name, and where it has a namesake, its key in square brackets. */
  public String nameOf(Kind kind, String key) {
    Target target = targets(kind).get(key);
    if (target == null) {
      return key;
    }
    boolean alone =
        targets(kind).values().stream()
                .filter(other -> other.name().equalsIgnoreCase(target.name()))
                .count()
            == 1;
    return alone ? target.name() : target.name() + " [" + key + "]";
  }

  /** From a name, an alias or a key. A merged entry stands for the one that took its place. */
  public String keyOf(Kind kind, String typed) {
    String bracketed = typed.replaceFirst("(?s).* \\[([a-z0-9-]+)]$", "$1");
    List<Predicate<Target>> ways =
        List.of(
            target -> target.key().equals(bracketed),
            target -> Words.squeeze(target.name()).equalsIgnoreCase(typed),
            target -> target.aliases().stream().anyMatch(typed::equalsIgnoreCase));
    for (Predicate<Target> way : ways) {
      List<String> keys =
          targets(kind).values().stream()
              .filter(way)
              .map(target -> target.mergedInto().isEmpty() ? target.key() : target.mergedInto())
              .distinct()
              .toList();
      if (keys.size() > 1) {
        throw new Refusal(
            Words.quoted(typed) + " could be " + Words.series(keys, "or") + ". Type one of those.");
      }
      if (keys.size() == 1) {
        return keys.get(0);
      }
    }
    throw new Refusal(
        "The archive has no "
            + kind.noun
            + " "
            + Words.quoted(typed)
            + ". Pick one from the list, or add it first.");
  }

  /** Those that have every typed word, the shortest first. */
  public List<Offer> offers(Kind kind, String typed) {
    List<String> words = List.of(Splitter.key(typed).split(" ", -1));
    Predicate<String> matches =
        name ->
            words.stream().map(word -> " " + word).allMatch((" " + Splitter.key(name))::contains);
    return targets(kind).values().stream()
        .filter(
            target ->
                target.mergedInto().isEmpty()
                    && (matches.test(target.name()) || target.aliases().stream().anyMatch(matches)))
        .sorted(Comparator.comparingInt(target -> target.name().length()))
        .limit(MOST_OFFERED)
        .map(
            target ->
                new Offer(
                    nameOf(kind, target.key()),
                    matches.test(target.name())
                        ? nameOf(kind, target.within())
                        : target.aliases().stream().filter(matches).collect(joining(", "))))
        .toList();
  }

  private Map<String, Target> targets(Kind kind) {
    return loaded.computeIfAbsent(kind, this::load);
  }

  private Map<String, Target> load(Kind kind) {
    String query =
        switch (kind) {
          case GAME ->
              "select slug, name, array_to_string(aliases || native_name, chr(31)), null,"
                  + " merged_into from game";
          case SOURCE -> "select id, citation, null, null, merged_into from source";
          case PLACE ->
              "select slug, name, array_to_string(aliases, chr(31)), parents[1], null from place";
          case RECORD -> throw new Refusal("No field links to a record.");
        };
    Map<String, Target> targets = new TreeMap<>();
    sql.rows(query)
        .forEach(
            row ->
                targets.put(
                    row.text(0),
                    new Target(
                        row.text(0),
                        row.text(1),
                        List.of(row.text(2).split("\u001F", -1)),
                        row.text(3),
                        row.text(4))));
    return targets;
  }
}
