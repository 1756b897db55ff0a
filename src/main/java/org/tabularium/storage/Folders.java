package org.tabularium.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;

/** Folders that appear whole or not at all, so that a kill leaves nothing to clean by hand. */
final class Folders {
  private static final String UNFINISHED = ".unfinished-";

  private Folders() {}

  /** Creates the folder unless it exists, and clears away what earlier attempts left. */
  static void ensureWhole(Path target, IOConsumer<Path> filler) throws IOException {
    String prefix = target.getFileName() + UNFINISHED;
    Path parent = requireNonNull(target.getParent());
    try (Stream<Path> siblings = Files.list(parent)) {
      // A helper of the killed process may still be writing there. The next start tries again.
      siblings
          .filter(path -> path.getFileName().toString().startsWith(prefix))
          .map(Path::toFile)
          .toList()
          .forEach(FileUtils::deleteQuietly);
    }
    if (Files.isDirectory(target)) {
      return;
    }
    Path draft = Files.createTempDirectory(parent, prefix);
    filler.accept(draft);
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }
}
