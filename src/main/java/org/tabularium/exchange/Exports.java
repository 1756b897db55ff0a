package org.tabularium.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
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
import org.tabularium.text.Parts;

/** Writes records out a batch at a time, so that an export of any size takes little memory. */
@ApplicationScoped
public class Exports {
  private static final int BATCH = 150;
  private static final long BYTES_FOR_AN_ID = 70;
  private static final long BYTES_FOR_A_BATCH = 600_000;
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
  public Parts of(List<String> ids, ExportFormat format, Listing listing, Site site) {
    var sheet =
        new Spreadsheet(
            format == ExportFormat.CSV ? catalogue.fieldNames(ids) : List.of(),
            Vocabularies.of(catalogue),
            site);
    Set<String> cited = new HashSet<>();
    var begun = new AtomicBoolean();
    Deque<Supplier<String>> texts = new ArrayDeque<>();
    texts.add(() -> format == ExportFormat.CSV ? sheet.header() : format.opening());
    for (List<String> batch : Batches.of(ids, BATCH)) {
      texts.add(
          () -> {
            List<LinkedRecord> held = catalogue.records(batch);
            Stream<String> entries =
                switch (format) {
                  case CSV -> held.stream().map(sheet::row);
                  case JSONL -> held.stream().map(this::line);
                  case GEOJSON -> held.stream().map(record -> feature(record, site).toString());
                  default -> works(held, listing, cited, site).stream().map(format::entry);
                };
            return entries
                .map(entry -> (begun.getAndSet(true) ? format.between() : "") + entry)
                .collect(joining());
          });
    }
    texts.add(format::closing);
    return () -> texts.isEmpty() ? null : texts.remove().get().getBytes(UTF_8);
  }

  /** About how many bytes an export of so many records holds while it is open. */
  public static long weight(int records) {
    return BYTES_FOR_AN_ID * records + BYTES_FOR_A_BATCH;
  }

  /** Each source follows the first record that cites it. */
  private List<Work> works(
      List<LinkedRecord> records, Listing listing, Set<String> cited, Site site) {
    Map<String, Instant> made = history.madeAt(records);
    List<Work> works = new ArrayList<>();
    for (LinkedRecord record : records) {
      if (listing != Listing.SOURCES) {
        works.add(Work.of(record, requireNonNull(made.get(record.id())), site));
      }
      for (LinkedRecord.Cited each : record.sources()) {
        if (listing != Listing.RECORDS && cited.add(each.source().id)) {
          works.add(Work.of(each.source()));
        }
      }
    }
    return works;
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
