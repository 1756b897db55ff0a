package org.tabularium.curation.forms;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.language.Splitter;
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

  private final Entries entries;
  private final Map<Kind, Map<String, Entry>> loaded = new EnumMap<>(Kind.class);

  public Links(Entries entries) {
    this.entries = entries;
  }

  /** Its name, and where it has a namesake, its key in square brackets. */
  public String nameOf(Kind kind, String key) {
    Entry target = targets(kind).get(key);
    if (target == null) {
      return key;
    }
    boolean alone =
        targets(kind).values().stream().filter(other -> areNamesakes(other, target)).count() == 1;
    return alone ? target.usualName() : target.usualName() + " [" + key + "]";
  }

  List<String> namesOf(Kind kind, List<String> keys) {
    return keys.stream().map(key -> nameOf(kind, key)).toList();
  }

  List<String> keysOf(Kind kind, List<String> typed) {
    return typed.stream().map(name -> keyOf(kind, name)).distinct().toList();
  }

  /** From a name, an alias or a key. A merged entry stands for the one that took its place. */
  public String keyOf(Kind kind, String typed) {
    String bracketed = typed.replaceFirst("(?s).* \\[([a-z0-9-]+)]$", "$1");
    List<Predicate<Entry>> ways =
        List.of(
            target -> target.key().equals(bracketed),
            target -> Words.squeeze(target.usualName()).equalsIgnoreCase(typed),
            target -> target.names().stream().anyMatch(typed::equalsIgnoreCase));
    for (Predicate<Entry> way : ways) {
      List<String> keys =
          targets(kind).values().stream().filter(way).map(Entry::presentKey).distinct().toList();
      if (keys.size() > 1) {
        throw new Refusal(
            Words.quoted(typed)
                + " could be "
                + Words.series(keys.stream().map(key -> toldApart(kind, key)).toList(), "or")
                + ". Type one of those.");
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

  /**
   * A field's rows with today's name for each link. A name that is none stays as it was typed.
   *
   * @param opened the {@link Entries#mark} at which the rows were shown, or 0
   * @param seen the rows that were shown, by today's names
   */
  public List<List<String>> present(
      FormField<?> field, List<List<String>> rows, long opened, List<List<String>> seen) {
    Optional<Kind> linked =
        Stream.of(Kind.values())
            .filter(kind -> kind.path.equals(field.controls().get(0).picks()))
            .findFirst();
    if (linked.isEmpty() || rows.isEmpty()) {
      return rows;
    }
    Kind kind = linked.get();
    List<? extends Entry> former = opened == 0 ? List.of() : entries.changedSince(kind, opened);
    return rows.stream()
        .map(
            row -> {
              Optional<String> today = presentName(kind, row.get(0));
              String name =
                  former.stream()
                      .filter(
                          entry -> Words.squeeze(entry.usualName()).equalsIgnoreCase(row.get(0)))
                      .flatMap(entry -> presentName(kind, entry.key()).stream())
                      .filter(
                          renamed ->
                              today.isEmpty()
                                  || seen.stream().anyMatch(held -> held.get(0).equals(renamed)))
                      .findFirst()
                      .or(() -> today)
                      .orElse(row.get(0));
              return Stream.concat(Stream.of(name), row.stream().skip(1)).toList();
            })
        .distinct()
        .toList();
  }

  private Optional<String> presentName(Kind kind, String typed) {
    try {
      return Optional.of(Words.squeeze(nameOf(kind, keyOf(kind, typed))));
    } catch (Refusal saidWhenItIsSet) {
      return Optional.empty();
    }
  }

  /** Those that have every typed word, the shortest first. */
  public List<Offer> offers(Kind kind, String typed) {
    Predicate<String> matches = name -> Splitter.beginsWords(typed, name);
    return targets(kind).values().stream()
        .filter(target -> !target.merged() && target.names().stream().anyMatch(matches))
        .sorted(Comparator.comparingInt(target -> target.usualName().length()))
        .limit(MOST_OFFERED)
        .map(
            target ->
                new Offer(
                    nameOf(kind, target.key()),
                    matches.test(target.usualName())
                        ? within(target)
                        : target.names().stream().filter(matches).collect(joining(", "))))
        .toList();
  }

  private Map<String, Entry> targets(Kind kind) {
    return loaded.computeIfAbsent(kind, unseen -> Entry.byKey(entries.all(kind)));
  }

  /** An accent is too little to tell two places apart by. */
  private static boolean areNamesakes(Entry one, Entry other) {
    return one.usualName().equalsIgnoreCase(other.usualName())
        || (one instanceof Place
            && one.usualName().length() == other.usualName().length()
            && StringUtils.stripAccents(one.usualName())
                .equalsIgnoreCase(StringUtils.stripAccents(other.usualName())));
  }

  private String toldApart(Kind kind, String key) {
    String outer = within(requireNonNull(targets(kind).get(key)));
    return outer.isEmpty() ? key : key + " (in " + outer + ")";
  }

  private String within(Entry entry) {
    return entry instanceof Place place && !place.parents.isEmpty()
        ? nameOf(Kind.PLACE, place.parents.get(0))
        : "";
  }
}
