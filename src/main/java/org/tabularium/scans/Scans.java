package org.tabularium.scans;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.storage.FileParts;
import org.tabularium.storage.Sql;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parts;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** Keeps scans in the database, each under its SHA-256, so that one backup holds everything. */
@ApplicationScoped
public class Scans {
  public static final int MOST_MEGABYTES = 100;
  public static final String LIMITS =
      String.format(
          Locale.ENGLISH, "%d MB and %d million pixels", MOST_MEGABYTES, Picture.MOST_MEGAPIXELS);

  /** What can be asked for of a scan. */
  public enum Rendition {
    ORIGINAL,
    READING,
    THUMBNAIL
  }

  /** A file that has passed its checks, and is not yet stored. */
  public static final class Checked {
    public final Evidence.Scan scan;
    private final Path file;
    private final FileType type;
    private final @Nullable Picture picture;

    public Checked(Path file, String name, @Nullable String caption, @Nullable String rights)
        throws IOException {
      if (Files.size(file) > (long) MOST_MEGABYTES << 20) {
        throw new Refusal("The file is larger than " + MOST_MEGABYTES + " MB.");
      }
      this.file = file;
      this.type = FileType.of(file);
      this.picture = type == FileType.PDF ? null : Picture.of(file, type);
      this.scan =
          new Evidence.Scan(
              Sha256.of(file),
              type.naming(name),
              type.mediaType,
              Files.size(file),
              picture == null ? null : picture.width,
              picture == null ? null : picture.height,
              caption,
              rights);
    }
  }

  /** A stored file. */
  public record File(String sha256, int size) {}

  @Inject Sql sql;

  @Transactional(Transactional.TxType.MANDATORY)
  public void store(Checked checked) {
    try (InputStream in = Files.newInputStream(checked.file)) {
      store(checked.scan.sha256(), checked.type, checked.scan.size(), in);
      if (checked.picture != null) {
        sql.execute(
            "insert into scan_rendition values (?, ?, ?) on conflict (original) do update set"
                + " reading = excluded.reading, thumbnail = excluded.thumbnail",
            checked.scan.sha256(),
            store(checked.picture.reading),
            store(checked.picture.thumbnail));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Transactional
  public File find(String sha256, Rendition rendition) {
    String wanted =
        rendition == Rendition.ORIGINAL
            ? "?"
            : "(select " + Words.key(rendition) + " from scan_rendition where original = ?)";
    return sql
        .rows("select sha256, size from stored_file where sha256 = " + wanted, sha256)
        .stream()
        .findFirst()
        .map(row -> new File(row.text(0), row.number(1)))
        .orElseThrow(() -> new NotFound(Words.key(rendition) + " copy of the scan", sha256));
  }

  /** No connection to the database is held between slices. */
  public Parts content(File file) {
    var sent = new AtomicInteger();
    return () ->
        sent.get() < file.size()
            ? slice(file.sha256(), sent.getAndAdd(FileParts.SLICE_BYTES))
            : null;
  }

  @Transactional
  byte[] slice(String sha256, int from) {
    return FileParts.slice(sql, sha256, from);
  }

  private String store(byte[] jpeg) throws IOException {
    String sha256 = Sha256.of(jpeg);
    store(sha256, FileType.JPEG, jpeg.length, new ByteArrayInputStream(jpeg));
    return sha256;
  }

  private void store(String sha256, FileType type, long size, InputStream content)
      throws IOException {
    if (!sql.rows(
            "insert into stored_file values (?, ?, ?) on conflict do nothing returning sha256",
            sha256,
            type.extension,
            size)
        .isEmpty()) {
      FileParts.store(sql, sha256, content);
    }
  }
}
