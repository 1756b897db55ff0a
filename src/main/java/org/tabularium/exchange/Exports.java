package org.tabularium.exchange;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.diary.Diary;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.json.DateJson;
import org.tabularium.catalogue.json.RecordCodec;
import org.tabularium.exchange.citing.Site;
import org.tabularium.exchange.citing.Work;
import org.tabularium.geography.Point;
import org.tabularium.search.index.Vocabularies;
import org.tabularium.text.Batches;

/** Writes records out a batch at a time, so that an export of any size takes little memory. */
@ApplicationScoped
public class Exports {
  private static final int BATCH = 300;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** What a bibliography lists. */
  public enum Listing {
    BOTH,
    RECORDS,
    SOURCES
  }

  @Inject Catalogue catalogue;
  @Inject History history;

  /**
   * In the order of {@code ids}. One that has ceased to be public since it was found is left out.
   */
  public void write(List<String> ids, ExportFormat format, Listing listing, Site site, Writer out)
      throws IOException {
    var sheet =
        new Spreadsheet(
            format == ExportFormat.CSV ? catalogue.fieldNames(ids) : List.of(),
            Vocabularies.of(catalogue),
            site);
    out.write(format == ExportFormat.CSV ? sheet.header() : format.opening());
    Set<String> cited = new HashSet<>();
    String between = "";
    for (List<String> batch : Batches.of(ids, BATCH)) {
      List<LinkedRecord> held = catalogue.records(batch);
      Map<String, Instant> made =
          ExportFormat.REFERENCES.contains(format) ? history.madeAt(held) : Map.of();
      for (LinkedRecord record : held) {
        List<String> entries =
            switch (format) {
              case CSV -> List.of(sheet.row(record));
              case JSONL -> List.of(line(record));
              case GEOJSON -> List.of(feature(record, site).toString());
              default ->
                  Stream.concat(
                          listing == Listing.SOURCES
                              ? Stream.empty()
                              : Stream.of(
                                  Work.of(record, requireNonNull(made.get(record.id())), site)),
                          record.sources().stream()
                              .map(LinkedRecord.Cited::source)
                              .filter(source -> listing != Listing.RECORDS && cited.add(source.id))
                              .map(Work::of))
                      .map(format::entry)
                      .toList();
            };
        for (String entry : entries) {
          out.write(between + entry);
          between = format.between();
        }
      }
    }
    out.write(format.closing());
    out.flush();
  }

  /**
   * Without what belongs to this archive and not to the record: how it arrived, and its neighbours'
   * text.
   */
  private String line(LinkedRecord record) {
    Evidence.DiaryPage page = record.evidence().diary;
    boolean joined = page != null && page.on().size() + page.from().size() > 0;
    ObjectNode document =
        JSON.valueToTree(
            RecordCodec.write(
                record,
                joined ? catalogue.diaryOf(record.evidence()) : Diary.alone(record.evidence()),
                List.of()));
    return document.remove(List.of("origins", "passages")) + "\n";
  }

  private static ObjectNode feature(LinkedRecord record, Site site) {
    Evidence evidence = record.evidence();
    List<Point> points = record.points();
    List<List<Double>> positions =
        points.stream().map(point -> List.of(point.longitude(), point.latitude())).toList();
    ObjectNode feature = JSON.createObjectNode().put("type", "Feature").put("id", record.id());
    feature.set(
        "geometry",
        points.isEmpty()
            ? null
            : JSON.createObjectNode()
                .put("type", points.size() == 1 ? "Point" : "MultiPoint")
                .set(
                    "coordinates",
                    JSON.valueToTree(points.size() == 1 ? positions.get(0) : positions)));
    Optional<DateJson> date = Optional.ofNullable(evidence.date).map(DateJson::of);
    feature
        .putObject("properties")
        .put("id", record.id())
        .put("title", record.heading())
        .put("type", evidence.type)
        .put("date", evidence.date == null ? null : evidence.date.label())
        .put("fromYear", date.map(DateJson::fromYear).orElse(null))
        .put("toYear", date.map(DateJson::toYear).orElse(null))
        .put("games", record.games().stream().map(game -> game.name).collect(joining("; ")))
        .put("places", record.places().stream().map(place -> place.name).collect(joining("; ")))
        .put("findSpot", !evidence.points.isEmpty())
        .put("confidence", evidence.confidence)
        .put(
            "sources",
            record.sources().stream().map(cited -> cited.source().citation).collect(joining(" | ")))
        .put("creator", evidence.creator)
        .put("compiler", evidence.compiler)
        .put("editors", String.join("; ", record.editors()))
        .put("rights", evidence.rights)
        .put("link", site.link(record));
    return feature;
  }
}
