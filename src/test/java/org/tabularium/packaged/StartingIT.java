package org.tabularium.packaged;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.storage.Database;
import org.tabularium.storage.EmbeddedDatabase;
import org.tabularium.storage.Home;

/** What a start checks and refuses, on the packaged program. */
class StartingIT {
  @TempDir Path folder;

  @Test
  void theEmbeddedDatabaseIsDurablePrivateAndLocked() throws IOException, SQLException {
    try (Database database = EmbeddedDatabase.open(Home.open(Template.copyTo(folder)))) {
      Database.Login login = database.login();
      try (var connection =
              DriverManager.getConnection(login.url(), login.user(), login.password());
          var sql = connection.createStatement();
          var settings =
              sql.executeQuery(
                  "select string_agg(name || '=' || setting, ' ' order by name) from pg_settings"
                      + " where name in ('fsync', 'synchronous_commit', 'listen_addresses',"
                      + " 'unix_socket_directories')")) {
        settings.next();
        assertThat(settings.getString(1))
            .isEqualTo(
                "fsync=on listen_addresses=127.0.0.1 synchronous_commit=on"
                    + " unix_socket_directories=");
      }
      assertThatThrownBy(() -> DriverManager.getConnection(login.url(), login.user(), "guess"))
          .hasMessageContaining("password authentication failed");
    }
    // After a reboot, the id in a stale file may belong to some other living process.
    Files.writeString(
        folder.resolve("postgres/postmaster.pid"), ProcessHandle.current().pid() + "\n");
    Path litter = Files.createDirectory(folder.resolve("postgres.unfinished-1"));
    try (Database unused = EmbeddedDatabase.open(Home.open(folder))) {
      assertThat(litter).doesNotExist();
      assertThat(Product.postmaster(folder)).isNotEqualTo(ProcessHandle.current());
    }
  }

  @Test
  void aPortInUseGetsOneLine() throws IOException {
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThat(Product.run("serve", "--home", folder, "--port", taken.getLocalPort()))
          .isEqualTo(
              new Product.Run(
                  1,
                  "",
                  "Port "
                      + taken.getLocalPort()
                      + " is already in use on 127.0.0.1. Choose another with --port.\n"));
    }
  }

  @Test
  void aHomeThatCannotBeWrittenGetsOneLine() throws IOException {
    Path home = Files.createFile(folder.resolve("file")).resolve("home");
    Product.Run run = Product.run("serve", "--home", home, "--port", 0);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains(home + " cannot be written");
  }

  @Test
  void helpVersionAndRulesOpenNoArchive() throws IOException {
    Map<String, String> environment = Map.of("TABULARIUM_HOME", folder.toString());
    assertThat(Product.run(environment, "--version").out()).matches("Tabularium \\d.*\\n");
    assertThat(Product.run(environment, "serve", "--help").out()).contains("--port");
    assertThat(
            Product.run(
                environment,
                "rules",
                "perft",
                "mao-naga-tiger-game",
                "--depth",
                2,
                "-o",
                "chain=yes"))
        .isEqualTo(new Product.Run(0, "1 28\n2 8492\n", ""));
    assertThat(Product.run(environment, "serve", "--prot", 1).status()).isEqualTo(2);
    assertThat(Product.run(environment).status()).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }
}
