package org.tabularium.ingest.table;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** A table's header row, and the role that each of its columns has. */
final class Header {
  /** Roles that several columns can share. The others go to the surest column alone. */
  private static final Set<Role> SHARED =
      EnumSet.of(
          Role.TITLE,
          Role.DATE,
          Role.REGION,
          Role.PLACE,
          Role.SOURCE,
          Role.GAME,
          Role.NOTES,
          Role.CONTENT);

  /**
   * In a museum's table these are a display case or a period, so they give way to any surer place.
   */
  private static final Set<String> VAGUE_PLACES = Set.of("location", "coverage");

  final Row row;
  private final List<Row> sample;
  private final List<String> names;
  private final List<String> keys;
  private final long known;
  private final ReadOptions options;

  private Header(Row row, List<Row> sample, ReadOptions options) {
    this.sample = sample;
    this.row = row;
    this.options = options;
    this.names = row.cells().stream().map(Words::squeeze).toList();
    this.keys = names.stream().map(Role::key).toList();
    Set<String> mapped =
        options.columns().values().stream()
            .flatMap(List::stream)
            .map(Role::key)
            .collect(Collectors.toSet());
    this.known =
        keys.stream()
            .distinct()
            .filter(name -> Role.ofHeader(name).isPresent() || mapped.contains(name))
            .count();
  }

  /** The row with the most known headers, so that title rows above it are passed over. */
  static Optional<Header> find(List<Row> sample, ReadOptions options) {
    Stream<Header> candidates =
        sample.stream()
            .filter(row -> row.fault() == null)
            .map(row -> new Header(row, sample, options));
    if (options.headerRow() != null) {
      return candidates.filter(header -> header.row.line() == options.headerRow()).findFirst();
    }
    return candidates
        .filter(Header::isCredible)
        .reduce((best, other) -> other.beats(best) ? other : best);
  }

  /**
   * The more full rows stand above it, the more known words it needs, since a cell of data may say
   * "No" or "Game".
   */
  private boolean isCredible() {
    long fullRowsAbove =
        sample.stream()
            .filter(above -> above.line() < row.line() && above.filled() >= filled())
            .count();
    return known > 0
        && (fullRowsAbove == 0
            || known > fullRowsAbove + (filled() > 2 ? 1 : 0)
            || known == filled());
  }

  /** A row of data may hold a word such as "Game", but it is no wider than its header. */
  private boolean beats(Header earlier) {
    return filled() > earlier.filled()
        ? known() >= earlier.known()
        : known() > earlier.known() && known() == filled();
  }

  long known() {
    return known;
  }

  int size() {
    return names.size();
  }

  /**
   * The fewest cells that a whole row has. Some exports leave an empty last cell out of most rows.
   */
  int usualSize() {
    List<Integer> sizes =
        sample.stream()
            .filter(under -> under.line() > row.line())
            .map(under -> under.cells().size())
            .toList();
    return sizes.stream()
        .filter(
            size ->
                size > 0
                    && size < row.width()
                    && Collections.frequency(sizes, size) >= Math.max(3, sizes.size() / 3))
        .min(Comparator.naturalOrder())
        .orElse(row.width());
  }

  String name(int column) {
    return names.get(column).isEmpty() ? "Column " + (column + 1) : names.get(column);
  }

  /**
   * Each role's columns. Throws a {@link Refusal} where {@code --map} names one that is not there.
   */
  Map<Role, List<Integer>> roles() {
    Map<Role, List<Integer>> roles = new EnumMap<>(Role.class);
    options
        .columns()
        .forEach(
            (role, headers) -> roles.put(role, headers.stream().flatMap(this::mapped).toList()));
    Set<Integer> taken = roles.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    for (Role role : Role.values()) {
      List<Integer> found =
          role.headers().stream()
              .flatMap(this::columnsNamed)
              .filter(column -> !taken.contains(column) && misleading(column).isEmpty())
              .toList();
      roles.putIfAbsent(
          role,
          SHARED.contains(role)
              ? found
              : found.stream().filter(column -> isTwin(column, found.get(0))).toList());
    }
    List<Integer> places = roles.getOrDefault(Role.PLACE, List.of());
    List<Integer> surer =
        places.stream().filter(column -> !VAGUE_PLACES.contains(keys.get(column))).toList();
    if (options.columns().containsKey(Role.PLACE)) {
      Stream.of(Role.TOWN, Role.REGION, Role.COUNTRY)
          .filter(part -> !options.columns().containsKey(part))
          .forEach(roles::remove);
    } else if (!surer.isEmpty()) {
      roles.put(Role.PLACE, surer);
    }
    // Without a town beside it, a museum's State is the one that issued the object.
    if (roles.getOrDefault(Role.TOWN, List.of()).isEmpty()
        && !options.columns().containsKey(Role.REGION)) {
      roles.computeIfPresent(
          Role.REGION,
          (role, columns) ->
              columns.stream().filter(column -> !keys.get(column).equals("state")).toList());
    }
    roles.values().removeIf(List::isEmpty);
    return roles;
  }

  /** Why a column is not taken for what its header says. */
  Optional<String> misleading(int column) {
    return MisleadingHeader.reason(
        names.get(column),
        keys,
        () ->
            sample.stream()
                .filter(under -> under.line() > row.line() && column < under.cells().size())
                .map(under -> under.cells().get(column))
                .filter(cell -> !cell.isBlank())
                .toList());
  }

  /** DSpace gives a field a column for each language. */
  private boolean isTwin(int column, int first) {
    return column == first
        || (keys.get(column).equals(keys.get(first))
            && (names.get(column) + names.get(first)).contains("["));
  }

  /** The same for two tables with the same columns, in any order or case. */
  String digest(String collection) {
    return Sha256.of(
            collection
                + names.stream().filter(name -> !name.isEmpty()).map(Role::plain).sorted().toList())
        .substring(0, 12);
  }

  private long filled() {
    return row.filled();
  }

  private Stream<Integer> mapped(String header) {
    List<Integer> exact =
        IntStream.range(0, size())
            .filter(i -> name(i).equalsIgnoreCase(Words.squeeze(header)))
            .boxed()
            .toList();
    List<Integer> found = exact.isEmpty() ? columnsNamed(Role.key(header)).toList() : exact;
    if (found.isEmpty()) {
      throw new Malformed(row.line(), "--map names an " + Words.unknown("column", header, names));
    }
    return found.stream();
  }

  private Stream<Integer> columnsNamed(String key) {
    return IntStream.range(0, size()).filter(i -> keys.get(i).equals(key)).boxed();
  }
}
