package org.tabularium.ingest.table;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.catalogue.json.RecordCodec;
import org.tabularium.dates.DateOrder;
import org.tabularium.ingest.describe.DiaryPages;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.text.Identifiers;

/** The columns of Tabularium's own CSV export, which is read back as the API's document. */
public final class OwnColumns {
  public static final String LINK = "lastingLink";
  public static final String FIELD = "field: ";

  /** Parts texts that may have line breaks of their own. */
  public static final String BETWEEN_TEXTS = "\n|\n";

  private static final Set<String> TEXTS =
      Set.of(
          "id",
          "title",
          "type",
          "location",
          "coordinates",
          "confidence",
          "confidenceBy",
          "rules",
          "content",
          "creator",
          "compiler",
          "rights");
  private static final Set<String> DERIVED =
      Set.of(
          "revision",
          "heading",
          "fromYear",
          "toYear",
          "gameTypes",
          "regions",
          "languages",
          "editors",
          LINK);
  private static final Set<String> LISTS =
      Set.of(
          "date",
          "uncertainty",
          "notKnown",
          "links",
          "notes",
          "noteAuthors",
          "games",
          "places",
          "sources",
          "social",
          "transcription");
  private static final Pattern FORMULA = Pattern.compile("(?s)[\\s']*[=+@＝＋－＠-].*|[\\t\\r].*");
  private static final Pattern KEYED = Pattern.compile("(.*) \\[([a-z0-9-]+)]");
  private static final Pattern PAGED = Pattern.compile("(.*) \\[pp\\. (.*)]");

  private static final Pattern SIGNED =
      Pattern.compile(
          "(?s)(.*) \\[(?:by ([^;]+?)(?:, (\\d{4}-\\d\\d-\\d\\d))?)?(?:(?:; )?edited by (.+))?]");

  private OwnColumns() {}

  /** An apostrophe keeps a spreadsheet from running a cell. A plain number needs none. */
  public static String guarded(String cell) {
    return FORMULA.matcher(cell).matches() && !cell.matches("-\\d+") ? "'" + cell : cell;
  }

  /** With its slug, where that does not follow from the name. */
  public static String named(String name, String slug) {
    return Identifiers.slugOrHash(name).equals(slug) && !KEYED.matcher(name).matches()
        ? name
        : name + " [" + slug + "]";
  }

  static boolean areIn(List<String> header) {
    return header.stream().map(OwnColumns::known).toList().containsAll(List.of("id", LINK));
  }

  /** A header as the export spells it, whatever has become of its case. */
  static String known(String header) {
    return Stream.of(TEXTS, DERIVED, LISTS)
        .flatMap(Set::stream)
        .filter(name -> name.equalsIgnoreCase(header.replaceAll("[ _]", "")))
        .findFirst()
        .orElse(header);
  }

  static void fill(Incoming record, Map<String, String> row, String collection, DateOrder order) {
    ObjectNode document = JsonNodeFactory.instance.objectNode();
    row.forEach(
        (column, written) -> {
          String cell =
              (written.startsWith("'") && FORMULA.matcher(written.substring(1)).matches()
                      ? written.substring(1)
                      : written)
                  .replace("\r\n", "\n")
                  .strip();
          if (!cell.isBlank() && !DERIVED.contains(column)) {
            put(document, column, cell, row);
          }
        });
    RecordCodec.read(document, collection, order, record);
    DiaryPages.dateFromTitle(record.evidence);
    record.echo = true;
  }

  private static void put(
      ObjectNode document, String column, String cell, Map<String, String> row) {
    List<String> lines = cell.lines().filter(line -> !line.isBlank()).toList();
    List<String> texts = List.of(cell.split(Pattern.quote(BETWEEN_TEXTS), -1));
    switch (column) {
      case "date" -> document.put(column, cell);
      case "uncertainty", "notKnown" -> lines.forEach(document.putArray(column)::add);
      case "links" ->
          lines.stream()
              .map(line -> line.strip().split(":? ", 3))
              .forEach(
                  parts ->
                      document
                          .withArrayProperty(column)
                          .addObject()
                          .put("relation", parts[0])
                          .put("evidence", parts.length > 1 ? parts[1] : null)
                          .put("note", parts.length > 2 ? parts[2] : null));
      case "notes" -> texts.forEach(document.putArray(column)::add);
      case "noteAuthors" ->
          texts.stream()
              .map(SIGNED::matcher)
              .filter(Matcher::matches)
              .forEach(signed -> sign(document, signed));
      case "games", "places" ->
          lines.forEach(
              line -> {
                Matcher keyed = KEYED.matcher(line);
                document
                    .withArrayProperty(column)
                    .addObject()
                    .put("name", keyed.matches() ? keyed.group(1) : line)
                    .put("slug", keyed.matches() ? keyed.group(2) : Identifiers.slugOrHash(line));
              });
      case "sources" ->
          lines.forEach(
              line -> {
                Matcher paged = PAGED.matcher(line);
                document
                    .withArrayProperty(column)
                    .addObject()
                    .put("citation", paged.matches() ? paged.group(1) : line)
                    .put("pages", paged.matches() ? paged.group(2) : null);
              });
      case "social" ->
          lines.stream()
              .map(line -> line.split(": ", 2))
              .forEach(
                  pair ->
                      document
                          .withObjectProperty(column)
                          .withArrayProperty(pair.length == 2 ? pair[0] : "other")
                          .add(pair[pair.length - 1]));
      case "transcription" -> {
        Iterator<String> languages = row.getOrDefault("languages", "").lines().iterator();
        texts.forEach(
            text ->
                document
                    .withArrayProperty(column)
                    .addObject()
                    .put("text", text)
                    .put("language", languages.hasNext() ? languages.next() : null));
      }
      default -> {
        if (TEXTS.contains(column)) {
          document.put(column, cell);
        } else {
          texts.forEach(
              text ->
                  document
                      .withArrayProperty("fields")
                      .addObject()
                      .put("name", column.replaceFirst("(?i)^" + FIELD, ""))
                      .put("value", text));
        }
      }
    }
  }

  private static void sign(ObjectNode document, Matcher signed) {
    ObjectNode note = document.withArrayProperty("noteAuthors").addObject();
    note.put("text", signed.group(1)).put("author", signed.group(2)).put("date", signed.group(3));
    List<String> editors =
        signed.group(4) == null ? List.of() : List.of(signed.group(4).split("; ", -1));
    editors.forEach(note.putArray("editedBy")::add);
    // As an editor's, the notes are not replaced by those that the program packages.
    document
        .withObjectProperty("editorial")
        .put("notes", editors.isEmpty() ? signed.group(2) : editors.get(0));
  }
}
