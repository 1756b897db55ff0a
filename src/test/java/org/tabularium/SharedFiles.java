package org.tabularium;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The reference files beside the checkout. Tests that need them skip without them, except in CI.
 */
public final class SharedFiles {
  private SharedFiles() {}

  public static Path folder(String name) {
    Path folder = Path.of("..", "shared", name);
    Requirement.need(Files.isDirectory(folder), "the reference files in " + folder);
    return folder;
  }
}
