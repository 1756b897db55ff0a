package org.tabularium.ingest.read;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IOBiConsumer;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Opens zip and gzip files, within limits. Names inside a zip are never used as paths. */
public final class Zips {
  /** Below this, no ratio is suspicious. */
  private static final long HARMLESS_BYTES = 64L << 20;

  private Zips() {}

  public static boolean isZip(Path path) throws IOException {
    return startsWith(path, "504b0304") || startsWith(path, "504b0506");
  }

  public static boolean isGzip(Path path) throws IOException {
    return startsWith(path, "1f8b");
  }

  public static boolean isWorkbook(Path path) throws IOException {
    if (!isZip(path)) {
      return false;
    }
    try (ZipFile zip = open(path)) {
      if (zip.getEntry("META-INF/manifest.xml") != null
          || zip.getEntry("word/document.xml") != null) {
        throw new Refusal("this is an OpenDocument or Word file; save it as XLSX, CSV or text");
      }
      return zip.getEntry("xl/workbook.xml") != null;
    }
  }

  public static void gunzip(Path path, String name, IOBiConsumer<Path, String> member)
      throws IOException {
    long most = mostUnzipped(path);
    Scratch unpacked;
    try (InputStream packed = Files.newInputStream(path);
        InputStream in = new GZIPInputStream(packed, 1 << 16)) {
      unpacked = Scratch.of(in, most, tooLarge(most));
    } catch (ZipException | EOFException e) {
      throw damaged(e);
    }
    try (unpacked) {
      member.accept(unpacked.path(), name.replaceFirst("(?i)(?<=.)\\.gz$", ""));
    }
  }

  /** Unpacks each file in turn, but not folders or what an operating system hides in them. */
  public static void unzip(Path path, IOBiConsumer<Path, String> member) throws IOException {
    verify(path);
    try (ZipFile zip = open(path)) {
      List<? extends ZipEntry> files =
          zip.stream()
              .filter(
                  entry ->
                      !entry.isDirectory()
                          && !entry
                              .getName()
                              .matches("(?s)__MACOSX/.*|(?:.*/)?(?:\\.[^/]*|Thumbs\\.db)"))
              .toList();
      if (files.isEmpty()) {
        throw new Refusal("the zip holds no file");
      }
      for (ZipEntry entry : files) {
        try (InputStream in = zip.getInputStream(entry);
            Scratch unpacked =
                Scratch.of(in, entry.getSize(), "the zip changed while it was read")) {
          member.accept(
              unpacked.path(),
              entry.getName().replaceFirst("(?s).*[/\\\\]", "").replaceAll("\\p{Cc}", "?"));
        }
      }
    }
  }

  /** Checks that every file in a zip is whole, and as large as it claims to be. */
  public static void verify(Path path) throws IOException {
    long most = mostUnzipped(path);
    try (ZipFile zip = open(path)) {
      if (zip.size() > Limits.FILES_IN_ZIP) {
        throw new Refusal("the zip holds more than " + Words.count(Limits.FILES_IN_ZIP, "file"));
      }
      if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > most) {
        throw new Refusal(tooLarge(most));
      }
      for (ZipEntry entry : zip.stream().toList()) {
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
          Scratch.copy(
              in,
              OutputStream.nullOutputStream(),
              entry.getSize(),
              "the zip is damaged: a file is larger than it claims");
          if (in.getChecksum().getValue() != entry.getCrc()) {
            throw new ZipException("wrong checksum");
          }
        }
      }
    } catch (ZipException | EOFException e) {
      throw damaged(e);
    }
  }

  public static ZipFile open(Path path) throws IOException {
    try {
      // Old Windows zips do not mark their names as UTF-8, and every byte has a meaning in this.
      return new ZipFile(path.toFile(), Charset.forName("IBM437"));
    } catch (ZipException | EOFException e) {
      throw damaged(e);
    }
  }

  public static long mostUnzipped(Path path) throws IOException {
    return Math.min(
        Limits.FILE_BYTES, Math.max(HARMLESS_BYTES, Files.size(path) * Limits.UNZIPPED_RATIO));
  }

  private static String tooLarge(long most) {
    return "unzipped, it is larger than "
        + Limits.megabytes(most)
        + ", the most for a zip of its size";
  }

  private static Refusal damaged(IOException cause) {
    return new Refusal(
        "the zip or workbook is cut short, damaged or locked with a password", cause);
  }

  public static boolean startsWith(Path path, String hexadecimal) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return HexFormat.of().formatHex(in.readNBytes(4)).startsWith(hexadecimal);
    }
  }
}
