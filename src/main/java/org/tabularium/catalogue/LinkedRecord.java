package org.tabularium.catalogue;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Note;
import org.tabularium.catalogue.reference.Locator;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.geography.Point;
import org.tabularium.text.Words;

/** A record at one revision, with the things that it links to. */
public record LinkedRecord(
    Evidence evidence,
    int revision,
    List<Game> games,
    List<Place> places,
    List<Cited> sources,
    List<Note> notes,
    List<RulesetLibrary.Listing> rulesets) {
  private static final Pattern IN_PRINT =
      Pattern.compile("(?i)\\b(?:no|nr|fig|pl)\\w{0,3}[. ].{1,16}$");

  /** A source, and the pages of it that the record cites. */
  public record Cited(Source source, @Nullable String pages) {
    public String inFull() {
      return source.citation + (pages == null ? "" : " (" + pages + ")");
    }

    /** "pp. 62-63", "pl. 9", or an ancient work's bare passage. */
    public @Nullable String place() {
      return pages == null || source.citedByPassage() ? pages : Locator.labelled(pages);
    }
  }

  public String id() {
    return evidence.id;
  }

  /** The title as received. A record that came without one is called by what is known of it. */
  public String title() {
    if (evidence.title != null) {
      return evidence.title;
    }
    String subject = games.stream().map(game -> game.name).collect(joining(", "));
    List<String> details = new ArrayList<>();
    if (evidence.type != null && !subject.isEmpty()) {
      details.add(evidence.type.toLowerCase(Locale.ROOT));

    } else if (subject.isEmpty()) {
      subject = evidence.type == null ? evidence.id : Words.capitalised(evidence.type);
      places.stream().limit(1).forEach(place -> details.add(place.name));
    }
    Optional.ofNullable(new Provenance(evidence).label(subject))
        .map(this::numbered)
        .ifPresent(details::add);
    if (evidence.date != null) {
      details.add(evidence.date.label());
    }
    return details.isEmpty() ? subject : subject + ": " + String.join(", ", details);
  }

  /** An object with no number of its own is known by that of its picture or entry in print. */
  private String numbered(String site) {
    return sources.stream()
        .filter(cited -> !site.matches(".*\\d.*"))
        .flatMap(
            cited ->
                IN_PRINT
                    .matcher(String.valueOf(cited.pages))
                    .results()
                    .map(
                        number ->
                            site + " (" + cited.source.shortName() + ", " + number.group() + ")"))
        .findFirst()
        .orElse(site);
  }

  /** What pages call the record. */
  public String heading() {
    return requireNonNullElse(evidence.heading, title());
  }

  /** Its own points, or where it has none, the middles of its places. */
  public List<Point> points() {
    return evidence.points.isEmpty()
        ? places.stream().flatMap(place -> place.middle().stream()).toList()
        : evidence.points;
  }

  /** The notes of each author and day together. */
  public List<List<Note>> notesByAuthor() {
    return List.copyOf(
        notes.stream()
            .collect(groupingBy(note -> note.withText(""), LinkedHashMap::new, toList()))
            .values());
  }

  /** Everyone who has supplied a field or a note. */
  public List<String> editors() {
    return Stream.concat(
            evidence.editors().stream(),
            notes.stream()
                .flatMap(
                    note ->
                        Stream.concat(Stream.ofNullable(note.author()), note.editedBy().stream())))
        .distinct()
        .sorted()
        .toList();
  }

  public List<String> dataNotes() {
    return List.copyOf(new TreeMap<>(evidence.dataNotes).values());
  }
}
