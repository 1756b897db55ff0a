package org.tabularium.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.tabularium.storage.Build;
import org.tabularium.storage.Database;
import org.tabularium.storage.DirectSql;
import org.tabularium.storage.Failures;
import org.tabularium.storage.Schema;
import org.tabularium.storage.Sql;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;

/** Writes an archive as one transaction sees it, so curators can go on working meanwhile. */
public final class Backup {
  private final Sql database;
  private final ZipOutputStream zip;
  private final StringBuilder manifest = new StringBuilder();
  private long bytes;
  private int files;

  private Backup(Sql database, ZipOutputStream zip) {
    this.database = database;
    this.zip = zip;
  }

  /** The file appears whole or not at all. Returns what it holds, in words. */
  public static String write(Database.Login login, Path target) throws IOException {
    Path unfinished =
        Files.createTempFile(
            target.toAbsolutePath().getParent(), target.getFileName() + ".", ".unfinished");
    try (DirectSql database = Verification.openForReading(login)) {
      try (var zip =
          new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(unfinished)))) {
        new Backup(database, zip).writeBag();
      }
      try (FileChannel written = FileChannel.open(unfinished, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
      return Verification.summary(database);
    } catch (IOException | UncheckedIOException failure) {
      throw new Refusal(
          "No backup was written to "
              + target
              + ": "
              + Failures.known(failure).map(StringUtils::uncapitalize).orElse(failure.getMessage()),
          failure);
    } finally {
      Files.deleteIfExists(unfinished);
    }
  }

  private void writeBag() throws IOException {
    var tags = new StringBuilder();
    addText(
        Bag.DECLARATION,
        """
        BagIt-Version: 1.0
        Tag-File-Character-Encoding: UTF-8
        """,
        tags);
    for (String table : Bag.tables(database)) {
      addPayload(
          Bag.tablePath(table),
          out ->
              database.each(
                  "select to_jsonb(stored) from "
                      + Bag.quoted(table)
                      + " stored order by "
                      + keyOf(table),
                  row -> out.write((row.text(0) + "\n").getBytes(UTF_8))));
    }
    // Scans are compressed already.
    zip.setLevel(Deflater.NO_COMPRESSION);
    database.each(
        "select sha256, extension from stored_file order by 1",
        file -> {
          String sha256 = file.text(0);
          if (!addPayload(
                  Bag.filePath(sha256, file.text(1)),
                  out -> Verification.copyFile(database, sha256, out))
              .equals(sha256)) {
            System.err.println(
                "The stored file "
                    + sha256
                    + " does not match its checksum. It is backed up as it is; run verify.");
          }
        });
    addText(Bag.MANIFEST, manifest.toString(), tags);
    addText(
        Bag.INFO,
        String.join(
            "\n",
            Bag.AGENT_TAG + ": Tabularium " + Build.version(),
            "Bagging-Date: " + LocalDate.now(ZoneOffset.UTC),
            "External-Description: " + Verification.summary(database),
            "Payload-Oxum: " + bytes + "." + files,
            Bag.FORMAT_TAG + ": " + Bag.FORMAT,
            Bag.SCHEMA_TAG + ": " + Schema.versionOf(database),
            ""),
        tags);
    addText(Bag.TAG_MANIFEST, tags.toString(), new StringBuilder());
  }

  /**
   * So that two backups of one archive have the same manifest, whatever the database's collation.
   */
  private String keyOf(String table) {
    return database.text(
        """
        select coalesce(string_agg(quote_ident(attname) || case when attcollation = 0 then '' else ' collate "C"' end, ', ' order by attnum), '1')
        from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
        where indisprimary and indrelid = cast(? as regclass)
        """,
        Bag.quoted(table));
  }

  private String addPayload(String path, IOConsumer<OutputStream> content) throws IOException {
    files++;
    return add(
        path,
        out -> {
          var counted = new CountingOutputStream(out);
          content.accept(counted);
          bytes += counted.getByteCount();
        },
        manifest);
  }

  private void addText(String path, String text, StringBuilder listing) throws IOException {
    add(path, out -> out.write(text.getBytes(UTF_8)), listing);
  }

  private String add(String path, IOConsumer<OutputStream> content, StringBuilder listing)
      throws IOException {
    zip.putNextEntry(new ZipEntry(Bag.ROOT + path));
    String sha256 = Sha256.ofWritten(zip, content);
    zip.closeEntry();

    listing.append(sha256).append("  ").append(path).append('\n');
    return sha256;
  }
}
