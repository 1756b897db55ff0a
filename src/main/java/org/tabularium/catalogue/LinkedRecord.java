package org.tabularium.catalogue;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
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
    List<RulesetLibrary.Listing> rulesets) {
  /** A source, and the pages of it that the record cites. */
  public record Cited(Source source, @Nullable String pages) {
    public String inFull() {
      return source.citation + (pages == null ? "" : " (" + pages + ")");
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
    if (evidence.date != null) {
      details.add(evidence.date.label());
    }
    return details.isEmpty() ? subject : subject + ": " + String.join(", ", details);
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

  public List<String> dataNotes() {
    return List.copyOf(new TreeMap<>(evidence.dataNotes).values());
  }
}
