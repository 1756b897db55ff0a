package org.tabularium.catalogue;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Words;

/** A record at one revision, with the things that it links to. */
public record LinkedRecord(
    Evidence evidence,
    int revision,
    List<Game> games,
    List<Place> places,
    List<Cited> sources,
    List<RulesetLibrary.Listing> rulesets) {
  /** A source, and the pages of it that the record cites. */
  public record Cited(Source source, @Nullable String pages) {}

  public String id() {
    return evidence.id;
  }

  /** The title as received. A record that came without one is called by its game, type and date. */
  public String title() {
    if (evidence.title != null) {
      return evidence.title;
    }
    String subject =
        games.isEmpty()
            ? evidence.id
            : games.stream().map(game -> game.name).collect(joining(", "));
    var details = new StringJoiner(", ", ": ", "").setEmptyValue("");
    if (evidence.type != null) {
      details.add(evidence.type.toLowerCase(Locale.ROOT));
    }
    if (evidence.date != null) {
      details.add(evidence.date.label());
    }
    return subject + details;
  }

  /** What pages call the record. */
  public String heading() {
    return requireNonNullElse(evidence.heading, title());
  }

  /** What the importer had to assume or could not read, and whether the place is still unknown. */
  public List<String> dataNotes() {
    String location = evidence.location;
    return location == null || !places.isEmpty()
        ? evidence.dataNotes
        : Stream.concat(
                evidence.dataNotes.stream(),
                Stream.of(
                    "The location "
                        + Words.quoted(location)
                        + " is not among the archive's places, so the record has no region."))
            .toList();
  }
}
