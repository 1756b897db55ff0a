package org.tabularium.cli;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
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
import org.tabularium.text.Mistake;
import org.tabularium.text.Refusal;

/** Readies the archive. It runs before the port opens, so a server that answers is ready. */
@ApplicationScoped
public class Startup {
  /** The setting that holds the home folder, as a file URI. */
  public static final String HOME = "tabularium.home-uri";

  private @Nullable RuntimeException refusal;

  void start(
      @Observes StartupEvent event,
      Config config,
      ArchiveSettings settings,
      Seeder seeder,
      Redaction redaction,
      Rereading rereading,
      SearchIndex index)
      throws IOException {
    settings.put(Schema.PROGRAM, Build.version());
    redaction.catchUp();
    try {
      seeder.seed(config.getValue("tabularium.founding-records", Boolean.class));
      rereading.catchUp();
    } catch (Refusal | Mistake e) {
      refusal = e;
    }
    if (config.getValue("tabularium.serving", Boolean.class)) {
      index.start(new Home(Path.of(URI.create(config.getValue(HOME, String.class)))).index());
    }
  }

  /** Throws the mistake, if any, that kept {@code data/} out of the archive. */
  void rethrowRefusal() {
    if (refusal != null) {
      throw refusal;
    }
  }
}
