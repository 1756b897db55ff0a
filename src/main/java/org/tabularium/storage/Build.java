package org.tabularium.storage;

import java.util.ResourceBundle;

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
    return ResourceBundle.getBundle("build").getString(name);
  }
}
