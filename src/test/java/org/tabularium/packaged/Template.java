package org.tabularium.packaged;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.tabularium.storage.Database;
import org.tabularium.storage.DirectSql;
import org.tabularium.storage.EmbeddedDatabase;
import org.tabularium.storage.Home;

/**
 * What one run of the program leaves that lets the others start sooner: a new home with the admin
 * "ada", and the JVM's archive of its classes. It is made once for each build.
 */
final class Template {
  private static final Path FOLDER = Path.of("target", "template").toAbsolutePath();
  private static final Path CLASSES = FOLDER.resolve("classes.jsa");
  private static final Path HOME = FOLDER.resolve("an archivé");
  private static final String ODD_PASSWORD = "${pa$$}\\";
  private static final Path STAMP = FOLDER.resolve("made");

  private Template() {}

  static String sharedClasses() throws IOException {
    make();
    return Product.UNVERIFIED + " -Xlog:disable -XX:SharedArchiveFile=" + CLASSES;
  }

  static Path copyTo(Path home) throws IOException {
    return copy(HOME, home);
  }

  /** A home with no database, in which PostgreSQL's programs are unpacked already. */
  static Path emptyAt(Path home) throws IOException {
    copy(HOME.resolve("runtime"), home.resolve("runtime"));
    return home;
  }

  /** Stands for an institution's own server. It has an empty database, "catalogue". */
  static Database outsideDatabaseAt(Path folder) throws IOException {
    Database server = EmbeddedDatabase.open(Home.open(copyTo(folder)));
    try (var sql = new DirectSql(server.login())) {
      sql.execute("create user museum password '" + ODD_PASSWORD + "'");
      sql.execute("create database catalogue owner museum");
    }
    return server;
  }

  static Database.Login catalogueOn(Database server) {
    return new Database.Login(
        server.login().url().replaceFirst("postgres$", "catalogue"), "museum", ODD_PASSWORD);
  }

  private static Path copy(Path made, Path home) throws IOException {
    make();
    Files.createDirectories(home);
    try (Stream<Path> files = Files.walk(made)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(
            file,
            home.resolve(made.relativize(file)),
            StandardCopyOption.COPY_ATTRIBUTES,
            LinkOption.NOFOLLOW_LINKS);
      }
    }
    return home;
  }

  private static synchronized void make() throws IOException {
    try (FileChannel turn =
        FileChannel.open(
            Path.of("target", "template.lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE)) {
      turn.lock();
      if (!Files.exists(STAMP)
          || Files.getLastModifiedTime(STAMP)
                  .compareTo(
                      Files.getLastModifiedTime(Path.of("target/quarkus-app/quarkus-run.jar")))
              < 0) {
        FileUtils.deleteDirectory(FOLDER.toFile());
        Product.addAdmin(
            Product.CHECKOUT,
            "ada",
            HOME,
            Map.of(
                "JAVA_OPTS",
                Product.QUICK
                    + Product.UNVERIFIED
                    + " -Xlog:disable -XX:ArchiveClassesAtExit="
                    + CLASSES));
        Files.createFile(STAMP);
      }
    }
  }
}
