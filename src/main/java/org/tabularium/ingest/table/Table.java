package org.tabularium.ingest.table;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.Dates;
import org.tabularium.ingest.describe.Cells;
import org.tabularium.ingest.describe.Description;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Makes a record of each row under a header. */
final class Table {
  private static final Pattern TOTAL = Pattern.compile("(?i)(?:grand |sub)?totals?:?|sum");

  private final Header header;
  private final int usualSize;
  private final Map<Role, List<Integer>> roles;
  private final Set<Integer> withRole;
  private final String collection;
  private final String digest;
  private final DateOrder dateOrder;
  private final Sink sink;
  private final Map<String, Integer> identifiers = new HashMap<>();
  private final Map<String, Integer> copies = new HashMap<>();
  private final boolean own;
  private int unidentified;

  Table(Header header, String collection, DateOrder dateOrder, Sink sink) {
    this.header = header;
    this.usualSize = header.usualSize();
    this.roles = header.roles();
    this.withRole = roles.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    this.collection = collection;
    this.digest = header.digest(collection);
    this.dateOrder = dateOrder;
    this.sink = sink;
    this.own = OwnColumns.areIn(IntStream.range(0, header.size()).mapToObj(header::name).toList());
  }

  static Refusal noHeader(ReadOptions options) {
    return new Refusal(
        options.headerRow() != null
            ? "there is no header on line " + options.headerRow()
            : "this looks like a table, but none of its headers is known; name a column with --map,"
                + " such as --map title=COLUMN, or give --header-row");
  }

  /** Reads {@code rows} from the top of the table. */
  void read(Rows rows) throws IOException {
    if (own) {
      sink.note("read as Tabularium's own export");
    } else {
      sink.note(mapping());
      IntStream.range(0, header.row.width())
          .filter(column -> !withRole.contains(column))
          .forEach(
              column ->
                  header
                      .misleading(column)
                      .ifPresent(
                          reason ->
                              sink.note(
                                  "the column "
                                      + Words.quoted(header.name(column))
                                      + " is only kept by name, since "
                                      + reason
                                      + "; --map overrules that")));
      sink.columns(IntStream.range(0, header.row.width()).mapToObj(this::column).toList());
    }
    int read = 0;
    for (Row row; (row = rows.next()) != null; ) {
      if (row.line() == header.row.line()) {
        rows.expect(usualSize);
      } else if (row.line() > header.row.line() && !row.isBlank() && !repeatsHeader(row)) {
        take(row);
        read++;
      }
    }
    if (read == 0) {
      throw new Malformed(header.row.line(), "the table has no rows under its header");
    }
    if (unidentified > 0) {
      sink.note(
          Words.count(unidentified, "row")
              + " without an identifier took an id from the content, which a correction will"
              + " change; --map id=COLUMN avoids that");
    }
  }

  private Sink.Column column(int index) {
    return new Sink.Column(
        header.name(index),
        roles.keySet().stream()
            .filter(role -> roles.getOrDefault(role, List.of()).contains(index))
            .findFirst()
            .orElse(null));
  }

  private boolean repeatsHeader(Row row) {
    return header.size() > 1 && row.cells().equals(header.row.cells());
  }

  private void take(Row row) {
    var record = new Incoming(row.line(), header.row.text() + "\n" + row.text());
    record.table = digest;
    try {
      if (row.fault() != null) {
        throw new Refusal(row.fault());
      }
      if (row.width() > header.size()) {
        throw new Refusal(miscount(row.width()));
      }
      if (isTotal(row)) {
        throw new Refusal("this is a row of totals, and no record");
      }
      if (own) {
        Map<String, String> cells = new LinkedHashMap<>();
        IntStream.range(0, row.width())
            .forEach(
                column ->
                    cells.put(OwnColumns.known(header.name(column)), row.cells().get(column)));
        OwnColumns.fill(record, cells, collection, dateOrder);
      } else {
        List<Property> properties = properties(row);
        Description.fill(
            record,
            Cells.cleaned(properties),
            collection,
            dateOrder,
            () -> fromContent(record, properties));
      }
    } catch (Refusal e) {
      sink.reject(row.line(), idOf(row), e.reason());
      return;
    }
    if (!own) {
      keepApart(record, row);
    }
    if (!own && row.cells().size() < usualSize) {
      sink.remark(
          row.line(),
          record.evidence.id,
          miscount(row.cells().size()) + "; the last are taken to be empty");
    }
    sink.record(record);
  }

  /** An id drops punctuation, but "1920.1-2" and "1920-1.2" are two objects. */
  private void keepApart(Incoming record, Row row) {
    String id = record.evidence.id;
    for (int column : roles.getOrDefault(Role.ID, List.of())) {
      String typed =
          column < row.width()
              ? Words.squeeze(row.cells().get(column)).toLowerCase(Locale.ROOT)
              : "";
      if (!Cells.text(column < row.width() ? row.cells().get(column) : "").isBlank()
          && id.startsWith(collection + ".")
          && identifiers.computeIfAbsent(id, unseen -> typed.hashCode()) != typed.hashCode()) {
        record.evidence.id =
            collection + "." + Identifiers.withHash(id.substring(collection.length() + 1), typed);
        sink.remark(
            row.line(),
            record.evidence.id,
            "the identifier differs from an earlier row's only in punctuation, so its id has a"
                + " suffix; keep the two rows in this order");
      }
    }
  }

  private static boolean isTotal(Row row) {
    return TOTAL.matcher(row.cells().get(0).strip()).matches()
        && row.cells().stream()
            .skip(1)
            .flatMapToInt(String::codePoints)
            .noneMatch(Character::isLetter);
  }

  private String miscount(int cells) {
    return "the row has " + Words.count(cells, "cell") + ", but the header has " + header.size();
  }

  /** The id that a rejected row would have had, where its first cell gives it. */
  private @Nullable String idOf(Row row) {
    return row.fault() == null
            && roles.getOrDefault(Role.ID, List.of()).contains(0)
            && !row.cells().get(0).isBlank()
        ? collection + "." + Description.identifier(row.cells().get(0))
        : null;
  }

  private List<Property> properties(Row row) {
    List<Property> properties = new ArrayList<>();
    int width = row.width();
    roles.forEach(
        (role, columns) ->
            columns.stream()
                .filter(column -> column < width)
                .forEach(
                    column ->
                        properties.add(
                            new Property(header.name(column), role, row.cells().get(column)))));
    IntStream.range(0, width)
        .filter(column -> !withRole.contains(column))
        .forEach(
            column ->
                properties.add(new Property(header.name(column), null, row.cells().get(column))));
    return properties;
  }

  /** The same whatever the order of the columns, the case of their headers, or the spacing. */
  private String fromContent(Incoming record, List<Property> properties) {
    unidentified++;
    Evidence evidence = record.evidence;
    String id =
        Identifiers.withHash(
            Words.slug(requireNonNullElse(evidence.title, "")),
            properties.stream()
                .filter(property -> !property.value().isBlank())
                .map(
                    property ->
                        property.role() == Role.DATE
                            ? Dates.read(property.value(), DateOrder.UNKNOWN).range().label()
                            : Words.squeeze(property.value()))
                .sorted()
                .collect(joining("\n")));
    int copy = copies.merge(id, 1, Integer::sum);
    if (copy > 1) {
      sink.remark(
          record.line,
          collection + "." + id + "-" + copy,
          "the row is identical to an earlier one; with no identifier to tell, each is kept as a"
              + " record");
    }
    return copy == 1 ? id : id + "-" + copy;
  }

  private String mapping() {
    String mapped =
        roles.entrySet().stream()
            .map(
                role ->
                    role.getKey().field
                        + "="
                        + role.getValue().stream()
                            .map(header::name)
                            .map(Words::quoted)
                            .collect(joining("+")))
            .collect(joining(", "));
    int others = header.row.width() - withRole.size();
    return "header on line "
        + header.row.line()
        + (mapped.isEmpty() ? "" : ": " + mapped)
        + (others > 0 ? "; " + Words.count(others, "other column") + " kept by name" : "");
  }
}
