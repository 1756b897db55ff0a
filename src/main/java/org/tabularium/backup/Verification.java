package org.tabularium.backup;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tabularium.storage.Database;
import org.tabularium.storage.DirectSql;
import org.tabularium.storage.Schema;
import org.tabularium.storage.Sql;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** Reads an archive's database without changing it. */
public final class Verification {
  private static final Map<String, String> CHECKS =
      new TreeMap<>(
          Map.of(
              "record revision",
                  "select evidence_id || ', revision ' || revision, sha256 = checksum(cast(document"
                      + " as text)) from evidence_revision",
              "record",
                  "select evidence.id, evidence.document = kept.document from evidence left join"
                      + " evidence_revision kept on (evidence_id, kept.revision) = (evidence.id,"
                      + " evidence.revision)",
              "received text",
                  "select evidence_id || ', from ' || file_name, sha256 = checksum(text) from"
                      + " evidence_origin",
              "entry revision",
                  "select kind || ' ' || key || ', revision ' || revision, sha256 ="
                      + " checksum(cast(document as text)) from entry_revision",
              "ruleset version",
                  "select ruleset_id || ', version ' || version, sha256 = checksum(yaml) from"
                      + " ruleset_version",
              "run of self-play",
                  "select cast(id as text), sha256 = checksum(document) from comparison",
              "attachment",
                  "select id || ', ' || (scan ->> 'fileName'), scan ->> 'sha256' in (select sha256"
                      + " from stored_file) from evidence, jsonb_array_elements(document ->"
                      + " 'scans') as scan"));

  /** How many things were checked, and a line for each that failed. */
  public record Verdict(int checked, List<String> faults) {}

  private Verification() {}

  public static Verdict verify(Database.Login login) throws IOException {
    try (DirectSql database = openForReading(login)) {
      List<String> faults = new ArrayList<>();
      int checked = 0;
      for (var check : CHECKS.entrySet()) {
        String checks = " from (" + check.getValue() + ") checks (name, sound)";
        checked += Integer.parseInt(database.text("select count(*)" + checks));
        database
            .texts("select name" + checks + " where sound is not true order by 1")
            .forEach(
                name ->
                    faults.add(
                        "The " + check.getKey() + " " + name + " does not match its checksum."));
      }
      for (String sha256 : database.texts("select sha256 from stored_file order by 1")) {
        checked++;
        if (!Sha256.ofWritten(
                OutputStream.nullOutputStream(), out -> copyFile(database, sha256, out))
            .equals(sha256)) {
          faults.add(
              "The scan "
                  + sha256
                  + ", of "
                  + recordsWith(database, sha256)
                  + ", does not match its checksum.");
        }
      }
      return new Verdict(checked, faults);
    }
  }

  /** Every query sees the archive as it was at the first. */
  static DirectSql openForReading(Database.Login login) {
    var database = new DirectSql(login);
    database.begin();
    database.execute(
        "set transaction isolation level repeatable read, read only; set time zone 'UTC'");
    if (Schema.versionOf(database) == 0) {
      database.close();
      throw new Refusal("The database (" + login + ") holds no archive.");
    }
    return database;
  }

  static void copyFile(Sql database, String sha256, OutputStream out) throws IOException {
    database.each(
        "select bytes from stored_part where sha256 = ? order by number",
        part -> out.write(part.bytes(0)),
        sha256);
  }

  static String summary(Sql database) {
    List<String> counts = new ArrayList<>();
    for (String[] kind :
        new String[][] {
          {"evidence", "record"},
          {"evidence_revision", "revision"},
          {"ruleset_version", "ruleset version"},
          {"stored_file", "file"},
          {"account", "account"}
        }) {
      counts.add(
          Words.count(Long.parseLong(database.text("select count(*) from " + kind[0])), kind[1]));
    }
    return Words.series(counts, "and");
  }

  private static String recordsWith(Sql database, String sha256) {
    return database.text(
        """
        select string_agg(distinct evidence_id, ', ') from evidence_revision, jsonb_array_elements(document -> 'scans') as scan
        where scan ->> 'sha256' in (select ? union select original from scan_rendition where ? in (reading, thumbnail))
        """,
        sha256,
        sha256);
  }
}
