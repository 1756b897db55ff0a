package org.tabularium.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Refusal;

/** The folder that holds one archive: its database, its search index and their locks. */
public record Home(Path folder) {
  /** The user's data folder, by the custom of each system. */
  public static Path usualFolder(Map<String, String> environment) {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String user = setting(environment, "HOME").orElse(System.getProperty("user.home"));
    if (system.startsWith("windows")) {
      return Path.of(setting(environment, "LOCALAPPDATA").orElse(user), "Tabularium");
    }
    if (system.startsWith("mac")) {
      return Path.of(user, "Library", "Application Support", "Tabularium");
    }
    return Path.of(
        setting(environment, "XDG_DATA_HOME").orElse(user + "/.local/share"), "tabularium");
  }

  /** An environment variable; one that is set to nothing counts as unset. */
  public static Optional<String> setting(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  /** Creates the folder if need be, and makes sure that it can be written. */
  public static Home open(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.delete(Files.createTempFile(folder, "probe", null));
      return new Home(folder.toRealPath());
    } catch (IOException e) {
      throw new Refusal(
          "The home folder "
              + folder
              + " cannot be written: "
              + FileErrors.describe(e)
              + ". Choose another with --home.",
          e);
    }
  }

  public Path index() {
    return folder.resolve("index");
  }

  public boolean hasDatabase() {
    return Files.isDirectory(folder.resolve("postgres"));
  }

  /** Refuses a folder that holds anything but what a home does. */
  public void refuseOtherFiles() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      if (!files.allMatch(
          file ->
              file.getFileName()
                  .toString()
                  .matches("postgres.*|runtime|index|lost\\+found|.*\\.lock"))) {
        throw new Refusal(
            "The home folder " + folder + " is not empty. Choose a new one with --home.");
      }
    }
  }

  /** Claims the right to serve this home until the channel is closed or the process ends. */
  public FileChannel claimForServer() throws IOException {
    FileChannel claim = tryClaim();
    if (claim == null) {
      throw new Refusal("Another server is already running on the home folder " + folder + ".");
    }
    return claim;
  }

  /** Null where a server is running. */
  public @Nullable FileChannel tryClaim() throws IOException {
    FileChannel channel = lockFile("server.lock");
    if (channel.tryLock() == null) {
      channel.close();
      return null;
    }
    return channel;
  }

  FileChannel lockFile(String name) throws IOException {
    return FileChannel.open(
        folder.resolve(name),
        StandardOpenOption.CREATE,
        StandardOpenOption.READ,
        StandardOpenOption.WRITE);
  }
}
