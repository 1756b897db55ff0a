package org.tabularium.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.concurrent.locks.LockSupport;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The database folder of a home, and the server process on it. Callers hold the home's lock. */
final class PostgresCluster {
  private static final String USER = "tabularium";
  private static final String PASSWORD_FILE = "tabularium.password";
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final Duration PAUSE = Duration.ofMillis(250);
  private static final int MOST_FAILED_STARTS = 12;
  private static final String SETTINGS =
      """

      # Tabularium: durable, and reachable only from this computer.
      listen_addresses = '127.0.0.1'
      unix_socket_directories = ''
      fsync = on
      synchronous_commit = on
      """;

  private final PostgresPrograms programs;
  private final Path data;
  private final Path log;

  PostgresCluster(Home home, PostgresPrograms programs) {
    this.programs = programs;
    this.data = home.folder().resolve("postgres");
    this.log = home.folder().resolve("postgres.log");
  }

  Database.Login startOrJoin() throws IOException {
    Folders.ensureWhole(data, this::initialise);
    String password = Files.readString(data.resolve(PASSWORD_FILE)).strip();
    Instant deadline = Instant.now().plus(PATIENCE);
    int failedStarts = 0;
    String trouble = "it did not answer";
    // After a kill, the old server may be starting, stopping, or waiting for its children to die.
    while (Instant.now().isBefore(deadline) && failedStarts < MOST_FAILED_STARTS) {
      try {
        var login =
            new Database.Login(
                "jdbc:postgresql://127.0.0.1:" + (isRunning() ? lastPort() : start()) + "/postgres",
                USER,
                password);
        login.connect().close();
        return login;
      } catch (IOException e) {
        if (Failures.known(e).isPresent()) {
          throw e;
        }
        failedStarts++;
        trouble = String.valueOf(e.getMessage());
      } catch (SQLException e) {
        trouble = Words.squeeze(String.valueOf(e.getMessage()));
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    throw new Refusal(
        "The database did not start, so nothing was changed; see "
            + log
            + ", and that its disk has room: "
            + trouble);
  }

  void stop() throws IOException {
    if (isRunning()) {
      programs.run("pg_ctl", "stop", "--wait", "--mode=fast", "--pgdata=" + data);
    }
  }

  private void initialise(Path folder) throws IOException {
    byte[] secret = new byte[24];
    new SecureRandom().nextBytes(secret);
    // A temporary file is readable by its owner alone, and initdb wants its folder empty.
    Path password =
        Files.createTempFile(folder.getParent(), folder.getFileName() + "-password", null);
    try {
      Files.writeString(
          password,
          HexFormat.of().formatHex(secret),
          StandardOpenOption.WRITE,
          StandardOpenOption.SYNC);
      programs.run(
          "initdb",
          "--pgdata=" + folder,
          "--username=" + USER,
          "--pwfile=" + password,
          "--auth=scram-sha-256",
          "--encoding=UTF8",
          "--locale=C",
          "--data-checksums");
      Files.move(password, folder.resolve(PASSWORD_FILE));
    } finally {
      Files.deleteIfExists(password);
    }
    Files.writeString(
        folder.resolve("postgresql.conf"),
        SETTINGS,
        StandardOpenOption.APPEND,
        StandardOpenOption.SYNC);
  }

  boolean isRunning() throws IOException {
    try {
      String first =
          Files.readAllLines(data.resolve("postmaster.pid"), StandardCharsets.ISO_8859_1).stream()
              .findFirst()
              .orElse("");
      return first.matches("\\d{1,10}")
          && ProcessHandle.of(Long.parseLong(first)).filter(programs::isRunBy).isPresent();
    } catch (NoSuchFileException stopped) {
      return false;
    }
  }

  private int start() throws IOException {
    // Its process is not ours, though it may live. PostgreSQL's shared memory still bars a second
    // server.
    Files.deleteIfExists(data.resolve("postmaster.pid"));
    // The last port again where possible, so that a command that is still running can reconnect.
    int port = Ports.freeOr(lastPort());
    Files.writeString(data.resolve("tabularium.port"), String.valueOf(port));
    long logged = Files.exists(log) ? Files.size(log) : 0;
    try {
      // On a full disk it would crash and restart for ever. The watcher restarts it instead.
      programs.run(
          "pg_ctl",
          "start",
          "--wait",
          "--pgdata=" + data,
          "--log=" + log,
          "--options=-c restart_after_crash=off -p " + port);
    } catch (IOException failed) {
      failed.addSuppressed(new IOException(loggedFrom(logged)));
      throw failed;
    }
    return port;
  }

  private String loggedFrom(long start) throws IOException {
    try (InputStream in = Files.newInputStream(log)) {
      in.skipNBytes(start);
      return new String(in.readNBytes(1 << 16), StandardCharsets.ISO_8859_1);
    }
  }

  private int lastPort() throws IOException {
    Path file = data.resolve("tabularium.port");
    String port = Files.exists(file) ? Files.readString(file).strip() : "";
    return port.matches("\\d{1,5}") ? Integer.parseInt(port) : 0;
  }
}
