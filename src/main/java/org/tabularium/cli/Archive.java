package org.tabularium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.FileUtils;
import org.tabularium.accounts.Accounts;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.revision.ChangeLog;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.edit.Attaching;
import org.tabularium.exchange.Exports;
import org.tabularium.ingest.Importer;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.storage.Database;
import org.tabularium.storage.DatabaseCredentials;
import org.tabularium.storage.Home;
import org.tabularium.storage.Schema;

/**
 * Runs one job on an open archive: the database first, then Quarkus, and afterwards both stopped.
 */
public final class Archive implements QuarkusApplication {
  static final Map<String, String> NO_SERVER =
      Map.of("quarkus.http.host-enabled", "false", "tabularium.serving", "false");

  private static final int SECONDS_TO_STOP = 60;

  /** Quarkus makes the application itself, so the job is handed to it here. */
  private static final AtomicReference<Job> JOB = new AtomicReference<>();

  /** What a command does once the archive is open. Returns the exit status. */
  interface Job {
    int run(Archive archive) throws IOException;
  }

  @Inject Importer importer;
  @Inject Catalogue catalogue;
  @Inject Entries entries;
  @Inject RulesetLibrary rulesets;
  @Inject ChangeLog changeLog;
  @Inject SearchIndex index;
  @Inject Accounts accounts;
  @Inject Exports exports;
  @Inject Search search;
  @Inject SearchRequests searchRequests;
  @Inject Attaching attaching;
  @Inject Startup startup;

  /** False where a server has the index, and so keeps it up to date itself. */
  boolean updateIndex(Home home) throws IOException {
    try (FileChannel claim = home.tryClaim()) {
      if (claim != null) {
        index.start(home.index());
        index.stop();
      }
      return claim != null;
    }
  }

  /** Runs a job that needs no web server. */
  static int run(HomeOptions options, Job job) throws IOException {
    return run(options.open(), options, NO_SERVER, job);
  }

  static int run(Home home, HomeOptions options, Map<String, String> settings, Job job)
      throws IOException {
    return run(home, System.getenv(), options.withFoundingRecords(), settings, job);
  }

  /** Runs a job on a new archive, which is deleted afterwards. The user's own is never touched. */
  static int runOnScratch(Map<String, String> settings, Job job) throws IOException {
    Path folder = Files.createTempDirectory("tabularium-bench");
    try {
      return run(Home.open(folder), Map.of(), true, settings, job);
    } finally {
      FileUtils.deleteDirectory(folder.toFile());
    }
  }

  private static int run(
      Home home,
      Map<String, String> environment,
      boolean withFoundingRecords,
      Map<String, String> settings,
      Job job)
      throws IOException {
    var stopped = new CountDownLatch(1);
    // On Ctrl-C the JVM ends when its hooks do, so one of them waits for the database to stop.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> await(stopped)));
    loadQuarkusMeanwhile();
    try (Database database = Database.open(home, environment)) {
      System.setProperty("tabularium.founding-records", String.valueOf(withFoundingRecords));
      Schema.migrate(database.login(), Schema.VERSION);
      settings.forEach(System::setProperty);
      DatabaseCredentials.properties(database.login()).forEach(System::setProperty);
      System.setProperty(Startup.HOME, home.folder().toUri().toString().replace("$", "%24"));
      JOB.set(job);
      var status = new AtomicInteger(Subcommand.REFUSED);
      Quarkus.run(
          Archive.class,
          (code, failure) -> {
            status.set(failure == null ? code : complain(failure));
          });
      return status.get();
    } finally {
      stopped.countDown();
    }
  }

  @Override
  public int run(String... arguments) {
    try {
      startup.rethrowFailure();
      return requireNonNull(JOB.get()).run(this);
    } catch (IOException | RuntimeException | VirtualMachineError failure) {
      // Left to Quarkus, it would come as a stack trace, or not at all.
      return complain(failure);
    }
  }

  private static int complain(Throwable failure) {
    return Subcommand.complain(failure, new PrintWriter(System.err, true, UTF_8));
  }

  /** The part of Quarkus's start that needs no settings can run while the database starts. */
  private static void loadQuarkusMeanwhile() {
    var loader =
        new Thread(
            () -> {
              try {
                Class.forName(
                    "io.quarkus.runner.ApplicationImpl",
                    true,
                    Thread.currentThread().getContextClassLoader());
              } catch (ClassNotFoundException renamed) {
                // Quarkus then loads it in its own time.
              }
            },
            "quarkus-loader");
    loader.setDaemon(true);
    loader.start();
  }

  private static void await(CountDownLatch stopped) {
    try {
      stopped.await(SECONDS_TO_STOP, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
