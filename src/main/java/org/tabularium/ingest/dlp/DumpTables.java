package org.tabularium.ingest.dlp;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The dump's tables apart from its evidence. They are small, and are held while that is read. */
final class DumpTables {
  /** A table of names that a link table ties to records or to games. */
  enum Link {
    AGES("Evidence", "Ages", "Age"),
    GENDERS("Evidence", "Genders", "Gender"),
    SOCIAL_STATUS("Evidence", "SocialStatuses", "SocialStatus"),
    SPACES("Evidence", "Spaces", "Space"),
    UNCERTAINTY("Evidence", "UncertaintyFactors", "UncertaintyFactor"),
    SOURCES("Evidence", "Sources", "Source"),
    CATEGORIES("Game", "Categories", "Category"),
    GAME_SOURCES("Game", "Sources", "Source");

    final String table;
    private final String owner;
    private final String name;

    /** The link table is called by the first two, and its columns by the first and the last. */
    Link(String owner, String table, String name) {
      this.owner = owner;
      this.table = table;
      this.name = name;
    }
  }

  private static final List<String> ESSENTIAL = List.of("Evidence", "EvidenceTypes", "Games");
  private static final long MOST_CHARACTERS = 100_000_000;

  /** What a row and a link cost to hold, as if in characters. */
  private static final int ROW_OVERHEAD = 500;

  private static final int LINK_OVERHEAD = 100;

  private final Map<String, Link> linkTables = new HashMap<>();
  private final Map<String, Map<String, SqlRow>> rowsById = new HashMap<>();
  private final Map<Link, Map<String, List<String>>> links = new EnumMap<>(Link.class);
  private final Set<String> filled = new HashSet<>();
  private final Sink sink;
  private long characters;

  DumpTables(InputFile file, Sink sink) throws IOException {
    this.sink = sink;
    Stream.of(Link.values()).forEach(link -> linkTables.put(lower(link.owner + link.table), link));
    Set<String> wanted = new HashSet<>(linkTables.keySet());
    Stream.of(
            ESSENTIAL.stream(),
            Stream.of("GameRulesets", "RulesetTypes"),
            Stream.of(Link.values()).map(link -> link.table))
        .flatMap(names -> names)
        .forEach(name -> wanted.add(lower(name)));
    SqlDump.read(file, wanted, this::add);
    if (!filled.contains("evidence")) {
      throw new Refusal(
          "the dump has no rows in a table named Evidence; it is cut short, or is not the Digital"
              + " Ludeme Project's");
    }
    Stream.concat(ESSENTIAL.stream(), links.keySet().stream().map(link -> link.table))
        .filter(table -> !filled.contains(lower(table)))
        .findFirst()
        .ifPresent(
            table -> {
              throw new Refusal(
                  "the dump has no rows in "
                      + table
                      + ", which its records refer to; it is cut short");
            });
  }

  Collection<SqlRow> rows(String table) {
    return rowsById.getOrDefault(lower(table), Map.of()).values();
  }

  Optional<SqlRow> row(String table, @Nullable String id) {
    return Optional.ofNullable(id).map(rowsById.getOrDefault(lower(table), Map.of())::get);
  }

  /** The ids that are linked to a record or a game. The table that they name may lack some. */
  List<String> keys(Link link, String owner) {
    return links.getOrDefault(link, Map.of()).getOrDefault(owner, List.of());
  }

  List<String> names(Link link, String owner) {
    return keys(link, owner).stream()
        .flatMap(key -> row(link.table, key).flatMap(row -> row.get(link.name)).stream())
        .map(Words::squeeze)
        .distinct()
        .toList();
  }

  private void add(SqlRow row) {
    String table = lower(row.table());
    filled.add(table);
    if (table.equals("evidence")) {
      return;
    }
    Link link = linkTables.get(table);
    List<String> needed =
        link == null ? neededIn(row.table()) : List.of(link.owner + "Id", link.name + "Id");
    row.requireColumns(needed);
    Optional<String> fault = row.fault().or(() -> unstorable(row));
    if (fault.isPresent()) {
      sink.warn(row.line(), fault.get());
    } else if (link == null) {
      characters += ROW_OVERHEAD + row.text().length();
      row.get("Id")
          .ifPresent(
              id -> rowsById.computeIfAbsent(table, unseen -> new LinkedHashMap<>()).put(id, row));
    } else {
      characters += LINK_OVERHEAD;
      links
          .computeIfAbsent(link, unseen -> new HashMap<>())
          .computeIfAbsent(row.get(needed.get(0)).orElse(""), unseen -> new ArrayList<>(2))
          .add(row.get(needed.get(1)).orElse(""));
    }
    if (characters > MOST_CHARACTERS) {
      throw new Malformed(
          row.line(),
          "the dump's games, sources and links take more than "
              + Limits.megabytes(MOST_CHARACTERS));
    }
  }

  private static Optional<String> unstorable(SqlRow row) {
    return Limits.isStorable(row.text())
        ? Optional.empty()
        : Optional.of("the row of " + row.table() + " " + Limits.UNSTORABLE);
  }

  private static List<String> neededIn(String table) {
    String name =
        Stream.of(Link.values())
            .filter(link -> link.table.equalsIgnoreCase(table))
            .map(link -> link.name)
            .findFirst()
            .orElse(table.equalsIgnoreCase("EvidenceTypes") ? "EvidenceType" : "Name");
    return List.of("Id", name);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
