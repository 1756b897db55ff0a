package org.tabularium.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** Folders that appear whole or not at all, so that a kill leaves nothing to clean by hand. */
public final class Folders {
  private static final String UNFINISHED = ".unfinished-";

  /** Fills a folder. */
  interface Filler {
    void fill(Path folder) throws IOException;
  }

  private Folders() {}

  /** Creates the folder unless it exists, and clears away what earlier attempts left. */
  static void ensureWhole(Path target, Filler filler) throws IOException {
    String prefix = target.getFileName() + UNFINISHED;
    Path parent = requireNonNull(target.getParent());
    try (Stream<Path> siblings = Files.list(parent)) {
      siblings
          .filter(path -> path.getFileName().toString().startsWith(prefix))
          .toList()
          .forEach(Folders::deleteLeftover);
    }
    if (Files.isDirectory(target)) {
      return;
    }
    Path draft = Files.createTempDirectory(parent, prefix);
    filler.fill(draft);
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  private static void deleteLeftover(Path folder) {
    try {
      delete(folder);
    } catch (IOException | UncheckedIOException stillInUse) {
      // A helper of the killed process may still be writing there. The next start tries again.
    }
  }

  public static void delete(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return;
    }
    try (Stream<Path> contents = Files.walk(folder)) {
      for (Path path : contents.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(path);
      }
    }
  }
}
