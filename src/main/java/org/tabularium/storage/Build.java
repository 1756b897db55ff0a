package org.tabularium.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** Versions that the build wrote into the program. */
public final class Build {
  private Build() {}

  public static String version() {
    return property("version");
  }

  static String postgresVersion() {
    return property("postgres");
  }

  private static String property(String name) {
    try (InputStream in =
        requireNonNull(Build.class.getClassLoader().getResourceAsStream("build.properties"))) {
      var properties = new Properties();
      properties.load(in);
      return requireNonNull(properties.getProperty(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
