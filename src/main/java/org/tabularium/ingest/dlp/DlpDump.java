package org.tabularium.ingest.dlp;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.ingest.dlp.DumpTables.Link;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.IncomingGame;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Words;

/** The Digital Ludeme Project's database, as a MySQL dump. It is read by column name. */
public final class DlpDump implements ImportFormat {
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?im)^\\h*+(?:(?:CREATE TABLE|INSERT INTO)\\s[^\\n"
              + "]{1,80}?(?:\\(|VALUES)|-- (?:phpMyAdmin SQL|MySQL|MariaDB) Dump)");
  private static final Pattern BEGINS_AS_SQL =
      Pattern.compile("(?i)\\s*+(?:--|/\\*|#|(?:SET|CREATE|INSERT|DROP|USE|START|BEGIN|LOCK)\\b)");

  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return BEGINS_AS_SQL.matcher(file.head()).lookingAt() && STATEMENT.matcher(file.head()).find();
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    var tables = new DumpTables(file, sink);
    tables.rows("Sources").stream()
        .flatMap(row -> DumpedRecord.source(row).stream())
        .forEach(sink::source);
    Map<String, List<DlpGame.WrittenRuleset>> rulesets =
        tables.rows("GameRulesets").stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.get("GameId").orElse(""),
                    Collectors.mapping(row -> ruleset(row, tables), Collectors.toList())));
    for (SqlRow game : tables.rows("Games")) {
      String id = game.get("Id").orElseThrow();
      DumpedRecord.game(game)
          .ifPresentOrElse(
              name -> sink.game(game(game, name, tables, rulesets.getOrDefault(id, List.of()))),
              () ->
                  sink.warn(
                      game.line(), "the game " + Words.quoted(id) + " has no usable Id or Name"));
    }
    sink.note(
        "holds "
            + Words.count(tables.rows("Games").size(), "game")
            + ", "
            + Words.count(tables.rows("GameRulesets").size(), "written ruleset")
            + " and "
            + Words.count(tables.rows("Sources").size(), "source"));
    SqlDump.read(file, Set.of("evidence"), row -> DumpedRecord.read(row, tables, sink));
  }

  private static IncomingGame game(
      SqlRow row,
      UnlinkedRecord.GameName name,
      DumpTables tables,
      List<DlpGame.WrittenRuleset> rulesets) {
    String id = row.get("Id").orElseThrow();
    return new IncomingGame(
        requireNonNull(name.dlpId()),
        name.name(),
        row.get("NativeName").map(Words::squeeze).orElse(null),
        Stream.of(row.get("knownAliases").orElse("").split("[,;\\n]", -1))
            .map(Words::squeeze)
            .filter(alias -> !alias.isEmpty())
            .toList(),
        new DlpGame.Entry(
            row.orNull("Description"),
            row.orNull("Origin"),
            row.orNull("Reference"),
            tables.names(Link.CATEGORIES, id),
            tables.names(Link.GAME_SOURCES, id),
            rulesets));
  }

  private static DlpGame.WrittenRuleset ruleset(SqlRow row, DumpTables tables) {
    return new DlpGame.WrittenRuleset(
        row.get("Name").orElse("Unnamed"),
        tables
            .row("RulesetTypes", row.orNull("Type"))
            .flatMap(type -> type.get("Name"))
            .orElse(null),
        row.orNull("Summary"),
        row.orNull("Description"),
        row.orNull("Rules"),
        row.orNull("Reference"));
  }
}
