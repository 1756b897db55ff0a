package org.tabularium.cli;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.net.URI;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.merge.Redaction;
import org.tabularium.ingest.merge.Rereading;
import org.tabularium.ingest.seed.Seeder;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.storage.ArchiveSettings;
import org.tabularium.storage.Build;
import org.tabularium.storage.Home;
import org.tabularium.storage.Schema;

/** Readies the archive. It runs before the port opens, so a server that answers is ready. */
@ApplicationScoped
public class Startup {
  /** The setting that holds the home folder, as a file URI. */
  public static final String HOME = "tabularium.home-uri";

  private @Nullable RuntimeException failure;

  void start(
      @Observes StartupEvent event,
      Config config,
      ArchiveSettings settings,
      Seeder seeder,
      Redaction redaction,
      Rereading rereading,
      SearchIndex index) {
    try {
      settings.put(Schema.PROGRAM, Build.version());
      redaction.catchUp();
      seeder.seed(config.getValue("tabularium.founding-records", Boolean.class));
      rereading.catchUp();
      if (config.getValue("tabularium.serving", Boolean.class)) {
        Uncheck.accept(
            index::start,
            new Home(Path.of(URI.create(config.getValue(HOME, String.class)))).index());
      }
    } catch (RuntimeException e) {
      failure = e;
    }
  }

  /** Throws what, if anything, kept the archive from being ready. Quarkus would log its trace. */
  void rethrowFailure() {
    if (failure != null) {
      throw failure;
    }
  }
}
