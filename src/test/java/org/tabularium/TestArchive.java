package org.tabularium;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.tabularium.cli.Startup;
import org.tabularium.storage.Database;
import org.tabularium.storage.DatabaseCredentials;
import org.tabularium.storage.EmbeddedDatabase;
import org.tabularium.storage.Home;
import org.tabularium.storage.Schema;

/** Gives every Quarkus test a new home with a real PostgreSQL, as the command line would. */
@QuarkusTestResource(TestArchive.class)
public class TestArchive implements QuarkusTestResourceLifecycleManager {
  private Home home;
  private Database database;

  @Override
  public Map<String, String> start() {
    try {
      home = Home.open(Files.createTempDirectory("tabularium-test"));
      database = EmbeddedDatabase.open(home);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Schema.migrate(database.login(), Schema.VERSION);
    Map<String, String> settings = new HashMap<>(DatabaseCredentials.properties(database.login()));
    settings.forEach(System::setProperty);
    settings.put(Startup.HOME, home.folder().toUri().toString());
    return settings;
  }

  @Override
  public void stop() {
    try {
      database.close();
      FileUtils.deleteDirectory(home.folder().toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
