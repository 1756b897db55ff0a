package org.tabularium.ingest.dlp;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.ingest.describe.Description;
import org.tabularium.ingest.dlp.DumpTables.Link;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** One row of the dump's Evidence table, with what the other tables say of it. */
final class DumpedRecord {
  private static final Pattern NUMBER = Pattern.compile("[1-9]\\d{0,8}");
  private static final List<String> NEEDED = List.of("Id", "TypeId", "GameId");

  /**
   * The columns that have a field, or are the database's own bookkeeping. Any other is kept by
   * name.
   */
  private static final Pattern KNOWN =
      Pattern.compile(
          "(?i)Id|TypeId|GameId|RulesetId|Date(?:Start|End)(?:BC)?|Location|KML|Rules|Misc|ConfidenceMultiplier|Username|Verified|DateAdded");

  private final SqlRow row;
  private final DumpTables tables;
  private final Incoming record;
  private final Evidence evidence;

  private DumpedRecord(SqlRow row, DumpTables tables) {
    this.row = row;
    this.tables = tables;
    this.record = new Incoming(row.line(), row.text());
    this.evidence = record.evidence;
  }

  static void read(SqlRow row, DumpTables tables, Sink sink) {
    row.requireColumns(NEEDED);
    String number = row.get("Id").orElse("");
    String id = NUMBER.matcher(number).matches() ? Dlp.id(number) : null;
    if (id == null || row.fault().isPresent()) {
      sink.reject(
          row.line(),
          id,
          row.fault().orElse("the Id " + Words.quoted(number) + " is not a whole number"));
      return;
    }
    var dumped = new DumpedRecord(row, tables);
    dumped.evidence.id = id;
    dumped.words();
    dumped.date();
    dumped.links(number);
    sink.record(dumped.record);
  }

  static Optional<UnlinkedRecord.GameName> game(SqlRow game) {
    return game.get("Id")
        .filter(NUMBER.asMatchPredicate())
        .flatMap(
            id ->
                game.get("Name")
                    .filter(name -> name.length() <= Limits.NAME_CHARACTERS)
                    .map(
                        name ->
                            new UnlinkedRecord.GameName(
                                Words.squeeze(name), Integer.valueOf(id), null)));
  }

  static Optional<UnlinkedRecord.Cited> source(SqlRow source) {
    return source
        .get("Source")
        .map(
            citation ->
                new UnlinkedRecord.Cited(
                    Words.squeeze(citation), null, source.orNull("URL"), null));
  }

  private void words() {
    evidence.rules = row.orNull("Rules");
    evidence.content = row.orNull("Misc");
    evidence.location = row.get("KML").map(Words::squeeze).orElse(null);
    row.get("Location").ifPresent(location -> Description.locate(evidence, location));
    try {
      evidence.confidence =
          row.get("ConfidenceMultiplier")
              .map(typed -> Evidence.confidenceOf(typed, "."))
              .orElse(null);
    } catch (Refusal e) {
      evidence.note("confidence", e.reason());
    }
    Dlp.credit(evidence);

    List<Evidence.Field> fields = new ArrayList<>();
    tables
        .row("GameRulesets", row.orNull("RulesetId"))
        .flatMap(ruleset -> ruleset.get("Name"))
        .ifPresent(name -> fields.add(new Evidence.Field("DLP ruleset", name)));
    row.get("Username").ifPresent(name -> fields.add(new Evidence.Field("Entered by", name)));
    row.columns().stream()
        .filter(column -> !KNOWN.matcher(column).matches())
        .forEach(
            column ->
                row.get(column).ifPresent(value -> fields.add(new Evidence.Field(column, value))));
    evidence.fields = fields;
  }

  /** Spelled as the portal spells it, so that the two agree. */
  private void date() {
    if (row.get("DateStart").isEmpty() && row.get("DateEnd").isEmpty()) {
      evidence.note("date", "The database gives no date.");
      return;
    }
    Dlp.date(evidence, (day("DateStart", "DateEnd") + " - " + day("DateEnd", "DateStart")).strip());
  }

  private String day(String column, String otherEnd) {
    String day = row.get(column).orElse("");
    String flag = row.get(column + "BC").orElse("0");
    if (!day.isEmpty() && !flag.matches("[01]")) {
      String other = row.get(otherEnd + "BC").orElse("");
      if (!other.matches("[01]")
          || row.get(otherEnd).filter(end -> end.regionMatches(0, day, 0, 2)).isEmpty()) {
        return day + " (BC flag " + flag + ")";
      }
      evidence.note(
          "date",
          "The BC flag of "
              + day
              + " is "
              + Words.quoted(flag)
              + ", which is neither 0 nor 1. The era is taken from the other end of the date.");
      flag = other;
    }
    return !day.isEmpty() && flag.equals("1") ? day + "BCE" : day;
  }

  private void links(String number) {
    evidence.type =
        referent("TypeId", "EvidenceTypes", "type")
            .flatMap(type -> type.get("EvidenceType"))
            .map(Words::squeeze)
            .orElse(null);
    referent("GameId", "Games", "games").flatMap(DumpedRecord::game).ifPresent(record.games::add);
    for (String key : tables.keys(Link.SOURCES, number)) {
      tables.row("Sources", key).flatMap(DumpedRecord::source).ifPresent(record.sources::add);
    }
    if (record.sources.isEmpty()) {
      evidence.note("sources", "The database cites no source.");
    }
    evidence.uncertainty = tables.names(Link.UNCERTAINTY, number);
    evidence.social = new TreeMap<>();
    Stream.of(Link.AGES, Link.GENDERS, Link.SOCIAL_STATUS, Link.SPACES)
        .forEach(link -> evidence.social.put(Words.key(link), tables.names(link, number)));
    evidence.social.values().removeIf(List::isEmpty);
    for (Link link : EnumSet.range(Link.AGES, Link.SOURCES)) {
      tables.keys(link, number).stream()
          .filter(key -> tables.row(link.table, key).isEmpty())
          .forEach(key -> evidence.note("links", missing(link.table, key)));
    }
  }

  private Optional<SqlRow> referent(String column, String table, String field) {
    Optional<SqlRow> found = tables.row(table, row.orNull(column));
    if (found.isEmpty()) {
      row.get(column).ifPresent(key -> evidence.note(field, missing(table, key)));
    }
    return found;
  }

  private static String missing(String table, String key) {
    return "The record refers to row "
        + Words.quoted(key)
        + " of "
        + table
        + ", which the dump lacks.";
  }
}
