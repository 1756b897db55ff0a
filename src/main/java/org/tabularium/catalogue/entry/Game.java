package org.tabularium.catalogue.entry;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateRange;
import org.tabularium.dates.Day;

/** A game that records are evidence of. */
@Entity
public class Game extends Mergeable {
  @Id public String slug;
  public String name;
  public @Nullable String nativeName;
  public List<String> aliases;
  public List<String> types;
  public @Nullable Integer dlpId;
  public @Nullable String description;

  /** The editor who gave the description. */
  public @Nullable String describedBy;

  /** The editor who gave the types. Null where a file did. */
  public @Nullable String typedBy;

  /** Where reference works say that the game is from, in their words. It is not evidence. */
  public @Nullable String origin;

  public @Nullable String originPlace;
  public @Nullable Integer fromYear;
  public @Nullable Integer toYear;

  /** The works that are cited for the origin and the years. */
  public @Nullable String reference;

  /** A game of which only the name is known. */
  public static Game named(String slug, String name) {
    var game = new Game();
    game.slug = slug;
    game.name = name;
    game.aliases = List.of();
    game.types = List.of();
    return game;
  }

  @Override
  public String key() {
    return slug;
  }

  @Override
  public List<String> names() {
    return Stream.of(Stream.of(name), Stream.ofNullable(nativeName), aliases.stream())
        .flatMap(names -> names)
        .toList();
  }

  /** Adds an alias, unless the game goes by that name already or a curator keeps the list. */
  public void alsoCalled(String alias) {
    if (!edited.contains("aliases") && names().stream().noneMatch(alias::equalsIgnoreCase)) {
      aliases = Stream.concat(aliases.stream(), Stream.of(alias)).toList();
    }
  }

  /** "1909" or "1906–1933"; null where no years are given. */
  public @Nullable String years() {
    return fromYear == null || toYear == null
        ? null
        : new DateRange(
                "",
                new Day(fromYear, 1, 1),
                new Day(toYear, 12, 31),
                DateRange.Precision.YEAR,
                false)
            .label();
  }
}
