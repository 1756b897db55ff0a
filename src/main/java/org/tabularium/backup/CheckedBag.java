package org.tabularium.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.tabularium.storage.Schema;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** A backup of which every file has been found to match its manifest. */
public final class CheckedBag implements Closeable {
  private static final int MOST_TAG_BYTES = 256 << 20;

  private final Path file;
  private final ZipFile zip;
  private final Map<String, String> info = new HashMap<>();
  private String root = "";

  private CheckedBag(Path file, ZipFile zip) {
    this.file = file;
    this.zip = zip;
  }

  /** Refuses one that is damaged, or that a newer program made. */
  public static CheckedBag open(Path file) throws IOException {
    try {
      var bag = new CheckedBag(file, new ZipFile(file.toFile()));
      try {
        bag.check();
        return bag;
      } catch (IOException | RuntimeException e) {
        bag.close();
        throw e;
      }
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw new Refusal(
          file
              + " is damaged, or is no backup: it cannot be read as a zip ("
              + e.getMessage()
              + ").",
          e);
    }
  }

  public int schemaVersion() {
    return Integer.parseInt(tag(Bag.SCHEMA_TAG));
  }

  public String description() {
    return tag("External-Description");
  }

  InputStream read(String path) throws IOException {
    ZipEntry entry = zip.getEntry(root + path);
    if (entry == null) {
      throw damaged(path + " is missing");
    }
    return zip.getInputStream(entry);
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  private void check() throws IOException {
    // Someone may have unpacked it, renamed the folder, and zipped it again.
    root =
        zip.stream()
            .map(ZipEntry::getName)
            .filter(name -> name.matches("(?:[^/]+/)?bagit\\.txt"))
            .findFirst()
            .orElseThrow(() -> damaged("it has no " + Bag.DECLARATION))
            .replaceFirst("bagit\\.txt$", "");
    if (!checkAll(Bag.TAG_MANIFEST).containsAll(List.of(Bag.MANIFEST, Bag.INFO))) {
      throw damaged(Bag.TAG_MANIFEST + " is incomplete");
    }
    lines(Bag.INFO)
        .map(line -> line.split(": ", 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> info.put(pair[0], pair[1]));
    if (!tag(Bag.SCHEMA_TAG).matches("[1-9]\\d{0,5}")) {
      throw damaged("it is a bag, but Tabularium did not make it");
    }
    if (schemaVersion() > Schema.VERSION || !tag(Bag.FORMAT_TAG).equals(Bag.FORMAT)) {
      throw Schema.tooNew("backup", tag(Bag.AGENT_TAG), schemaVersion());
    }
    Set<String> listed = checkAll(Bag.MANIFEST);
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (!entry.isDirectory()
          && entry.getName().startsWith(root + "data/")
          && !listed.contains(entry.getName().substring(root.length()))) {
        throw damaged(Words.quoted(entry.getName()) + " is not in its manifest");
      }
    }
  }

  /** Returns the paths that the manifest lists. */
  private Set<String> checkAll(String manifest) throws IOException {
    Set<String> paths = new HashSet<>();
    for (String[] line : lines(manifest).map(each -> each.split("\\s+", 2)).toList()) {
      if (line.length < 2) {
        throw damaged(manifest + " has a broken line");
      }
      try (InputStream in = read(line[1])) {
        if (!Sha256.ofWritten(OutputStream.nullOutputStream(), in::transferTo)
            .equalsIgnoreCase(line[0])) {
          throw damaged(line[1] + " does not match its checksum");
        }
      }
      paths.add(line[1]);
    }
    return paths;
  }

  private Stream<String> lines(String path) throws IOException {
    try (InputStream in = read(path)) {
      return new String(in.readNBytes(MOST_TAG_BYTES), UTF_8)
          .lines()
          .filter(line -> !line.isBlank());
    }
  }

  private String tag(String name) {
    return info.getOrDefault(name, "");
  }

  private Refusal damaged(String cause) {
    return new Refusal(file + " is damaged, or is no backup: " + cause + ".");
  }
}
