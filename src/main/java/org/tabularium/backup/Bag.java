package org.tabularium.backup;

import java.util.List;
import org.tabularium.storage.Sql;

/** The layout of a backup: a zip of one BagIt folder (RFC 8493). */
final class Bag {
  static final String FORMAT = "1";
  static final String ROOT = "tabularium-backup/";
  static final String DECLARATION = "bagit.txt";
  static final String INFO = "bag-info.txt";
  static final String MANIFEST = "manifest-sha256.txt";
  static final String TAG_MANIFEST = "tagmanifest-sha256.txt";
  static final String FORMAT_TAG = "Tabularium-Backup-Format";
  static final String SCHEMA_TAG = "Tabularium-Schema-Version";
  static final String AGENT_TAG = "Bag-Software-Agent";

  private Bag() {}

  static String tablePath(String table) {
    return "data/tables/" + table + ".jsonl";
  }

  static String filePath(String sha256, String extension) {
    return "data/files/" + sha256 + "." + extension;
  }

  /**
   * The tables that are written as rows, each after those that it refers to. The rest are the
   * database's own, or worked out again, or written as files; and a session should not outlive its
   * archive.
   */
  static List<String> tables(Sql database) {
    return database.texts(
        """
        with recursive ranked (id, depth) as (
          select oid, 0 from pg_class where relkind = 'r' and relnamespace = (select relnamespace from pg_class where oid = cast('evidence' as regclass))
          union select conrelid, depth + 1 from pg_constraint join ranked on confrelid = id where conrelid <> confrelid)
        select relname from ranked join pg_class on oid = id
        where relname not in ('flyway_schema_history', 'change_log', 'stored_part', 'login_session')
        group by relname order by max(depth), relname
        """);
  }

  static String quoted(String table) {
    return '"' + table.replace("\"", "\"\"") + '"';
  }
}
