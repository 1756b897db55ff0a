package org.tabularium.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tukaani.xz.XZInputStream;

/** PostgreSQL's own programs, unpacked into the home from the build's archive of them. */
record PostgresPrograms(Path runtime, Path folder) {
  private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);

  static PostgresPrograms unpackedIn(Home home) throws IOException {
    // PostgreSQL's tools start one another through a shell, with their paths in double quotes.
    if (home.folder().toString().matches("(?s).*[$\"`\\n].*")) {
      throw new Refusal(
          "PostgreSQL cannot run in a folder whose path holds $, \" or `. Choose another with"
              + " --home.");
    }
    Path runtime = Files.createDirectories(home.folder().resolve("runtime"));
    Path folder = runtime.resolve("postgres-" + Build.postgresVersion());
    Folders.ensureWhole(folder, PostgresPrograms::unpack);
    return new PostgresPrograms(runtime, folder);
  }

  /**
   * Whether a process runs one of this home's programs. A process id alone may have been reused.
   */
  boolean isRunBy(ProcessHandle process) {
    return process
        .info()
        .command()
        .map(command -> Path.of(command).startsWith(runtime))
        .orElse(false);
  }

  /** Runs a program to its end, and throws what it printed if it fails. */
  void run(String program, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    if (SYSTEM.startsWith("linux") && new com.sun.security.auth.module.UnixSystem().getUid() == 0) {
      // PostgreSQL refuses to run as root. In a user namespace of its own, it is not.
      command.addAll(List.of("unshare", "-U"));
    }
    command.add(folder.resolve("bin").resolve(program).toString());
    command.addAll(List.of(arguments));
    // A file, not a pipe: the server would inherit a pipe and hold it open.
    Path output = runtime.resolve("last-command.log");
    var builder =
        new ProcessBuilder(command)
            .directory(runtime.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
    builder.environment().put("LC_ALL", "C");
    if (builder.start().onExit().join().exitValue() != 0) {
      String printed = Words.squeeze(new String(Files.readAllBytes(output), UTF_8));
      throw new IOException(
          printed.startsWith("unshare")
              ? "PostgreSQL does not run as root here; use an ordinary account, or set"
                  + " TABULARIUM_DB_URL"
              : program + " failed: " + printed);
    }
  }

  private static void unpack(Path target) throws IOException {
    String system =
        SYSTEM.startsWith("mac") ? "darwin" : SYSTEM.startsWith("windows") ? "windows" : "linux";
    String processor = System.getProperty("os.arch").equals("aarch64") ? "arm_64" : "x86_64";
    try (URLClassLoader builds = builds()) {
      InputStream archive =
          builds.getResourceAsStream("postgres-" + system + "-" + processor + ".txz");
      if (archive == null && !system.equals("linux")) {
        // The build for macOS holds both processors, and Windows on Arm runs x86 programs.
        archive =
            builds.getResourceAsStream(
                system.equals("darwin")
                    ? "postgres-darwin-arm_64.txz"
                    : "postgres-windows-x86_64.txz");
      }
      if (archive == null) {
        throw new Refusal(
            "This build has no PostgreSQL for "
                + system
                + " on "
                + processor
                + ". Set TABULARIUM_DB_URL to use your own.");
      }
      unpack(archive, target);
    }
  }

  /** The program's own, and in the zip, a folder of those for other systems. */
  private static URLClassLoader builds() throws IOException {
    List<URL> jars = new ArrayList<>();
    for (File jar :
        requireNonNullElse(
            new File(System.getProperty("tabularium.other-databases", "")).listFiles(),
            new File[0])) {
      jars.add(jar.toURI().toURL());
    }
    return new URLClassLoader(jars.toArray(URL[]::new), PostgresPrograms.class.getClassLoader());
  }

  private static void unpack(InputStream archive, Path target) throws IOException {
    try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive)))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Path path = entry.resolveIn(target);
        Files.createDirectories(entry.isDirectory() ? path : requireNonNull(path.getParent()));
        if (entry.isSymbolicLink()) {
          Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
        } else if (entry.isFile()) {
          Files.copy(tar, path);
          path.toFile().setExecutable(true);
        }
      }
    }
  }
}
