package org.tabularium.packaged;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.Samples;
import org.tabularium.storage.Database;
import org.tabularium.storage.EmbeddedDatabase;
import org.tabularium.storage.Home;
import org.tabularium.text.BundledData;

/** Starting, stopping, killing and importing, on the packaged program. */
class LifecycleIT {
  @TempDir Path folder;

  @Test
  void anArchiveSurvivesWhateverStopsIt() throws IOException {
    Path home = folder.resolve("my archivé");
    Path listing =
        Files.writeString(
            folder.resolve("listing.txt"),
            Samples.listing(
                Samples.record(7), Samples.record(8).replace("Confidence 80", "Confidence high")));

    try (Product server = Product.serve(home)) {
      assertThat(server.get("/q/health/ready").statusCode()).isEqualTo(200);
      assertThat(server.total("")).isEqualTo(6);
      assertThat(Product.run("serve", "--home", home, "--port", 0).err())
          .hasLineCount(1)
          .contains("already running");

      Product.Run imported = Product.run("import", listing, "--home", home, "--json");
      assertThat(imported.status()).isEqualTo(1);
      assertThat(imported.out())
          .startsWith("{\"created\":1,\"updated\":0,\"unchanged\":0,\"rejected\":1,")
          .contains("\"line\":17,\"id\":\"DLP.Evidence.8\"");
      Product.await(
          "the running server to show the import", () -> server.total("region=peru") == 1);
      server.kill();
    }

    // The database outlived the program, and is taken over.
    ProcessHandle database = Product.postmaster(home);
    try (Product server = Product.serve(home)) {
      assertThat(server.total("")).isEqualTo(7);
      assertThat(Product.postmaster(home)).isEqualTo(database);
      server.kill();
      database.destroyForcibly();
    }

    // Both were killed, and the index is damaged too.
    try (Stream<Path> files = Files.list(home.resolve("index"))) {
      for (Path file : files.toList()) {
        Files.writeString(file, "damaged");
      }
    }
    try (Product server = Product.serve(home)) {
      assertThat(server.total("q=quotation+tests")).isEqualTo(1);
    }
    assertThat(home.resolve("postgres/postmaster.pid"))
        .as("a clean stop stops the database")
        .doesNotExist();

    Files.writeString(listing, Samples.listing(Samples.record(7), Samples.record(8)));
    assertThat(Product.run(Map.of("TABULARIUM_HOME", home.toString()), "import", listing))
        .satisfies(
            run -> {
              assertThat(List.of(run.status(), run.out()))
                  .containsExactly(0, "1 created, 0 updated, 1 unchanged, 0 rejected\n");
              assertThat(run.err().lines())
                  .isNotEmpty()
                  .allMatch(line -> line.matches("\\[[#-]+] +\\d+%  2 records"));
            });
    try (Product server = Product.serve(home)) {
      assertThat(server.total("region=peru")).isEqualTo(2);
    }
  }

  @Test
  void anImportThatIsKilledLeavesTheArchiveAsItWas() throws IOException {
    Path home = Template.copyTo(folder.resolve("home"));
    Path table =
        Files.writeString(
            folder.resolve("large.csv"),
            IntStream.rangeClosed(1, 30_000)
                .mapToObj(row -> row + ",Made up,Game " + row % 9 + ",Book " + row % 7)
                .collect(joining("\n", "id,title,game,source\n", "\n")));
    try (Product server = Product.serve(home)) {
      server.address();
      try (var importing = new Product(Map.of(), "import", table, "--home", home)) {
        Product.await("some batches to be stored", () -> importing.errors().contains("%"));
        importing.kill();
      }
      Path small = Files.writeString(folder.resolve("small.csv"), "id,title\n1,Made up\n");
      Path cut = Files.writeString(folder.resolve("cut.csv"), "id,title\n1,\"Made");
      assertThat(Product.run("import", small, cut, "--home", home).status()).isOne();
      Product.await("the later import to show", () -> server.total("") > 6);
      assertThat(server.total("")).isEqualTo(7);
      assertThat(server.get("/games/game-1").statusCode()).isEqualTo(404);
    }
  }

  @Test
  void anOutsideDatabaseWorksByConfigurationAlone() throws IOException, SQLException {
    Path home = folder.resolve("home");
    String markup = "<b>x</b>\"{it}";
    Path page =
        Files.writeString(
            folder.resolve("page.txt"),
            Samples.page(
                "Title",
                "Odd " + markup,
                "Type",
                markup,
                "Source",
                markup,
                "Date",
                markup,
                "transcription",
                "zebra " + markup));
    try (Database outside = EmbeddedDatabase.open(Home.open(folder.resolve("elsewhere")))) {
      Database.Login login = outside.login();
      try (var connection =
              DriverManager.getConnection(login.url(), login.user(), login.password());
          var sql = connection.createStatement()) {
        sql.execute("create user museum password '${pa$$}\\'");
        sql.execute("create database catalogue owner museum");
      }
      Map<String, String> environment =
          new HashMap<>(
              Map.of(
                  "TABULARIUM_DB_URL",
                  login.url().replaceFirst("postgres$", "catalogue"),
                  "TABULARIUM_DB_USER",
                  "museum",
                  "TABULARIUM_DB_PASSWORD",
                  "wrong"));
      assertThat(Product.run(environment, "import", page, "--home", home).err())
          .hasLineCount(1)
          .contains("password authentication failed");

      environment.put("TABULARIUM_DB_PASSWORD", "${pa$$}\\");
      try (var server =
          new Product(environment, "serve", "--home", home, "--port", 0, "--no-seed")) {
        assertThat(server.total("")).isZero();
        Path ruleset =
            Files.writeString(
                folder.resolve("mine.yaml"),
                BundledData.text("rulesets/tapatan.yaml").replace("hand: 3", "hand: 4"));
        assertThat(Product.run(environment, "rules", "publish", ruleset, "--home", home).out())
            .contains("/play/tapatan?v=2");
        assertThat(server.get("/api/v1/rulesets/tapatan/position").jsonPath().getString("position"))
            .isEqualTo("- / - / 4 4");
        assertThat(
                server
                    .get("/api/v1/rulesets/tapatan/position?v=1")
                    .jsonPath()
                    .getString("position"))
            .isEqualTo("- / - / 3 3");
        assertThat(server.get("/").asString()).contains("holds no records yet");
        assertThat(server.get("/play/jum-ping").statusCode()).isEqualTo(200);
        assertThat(Product.run(environment, "import", page, "--home", home).status()).isZero();
        Product.await("the import to show", () -> server.total("") == 1);

        assertThat(server.get("/api/v1/evidence?q=zebra").jsonPath().getString("hits[0].snippet"))
            .isEqualTo("<mark>zebra</mark> &lt;b&gt;x&lt;/b&gt;&quot;{it}");
        for (String path :
            List.of(
                "/search?q=zebra",
                "/evidence/page.odd-b-x-b-it",
                "/sources",
                "/sources/b-x-b-it")) {
          Document shown = Jsoup.parse(server.get(path).asString());
          assertThat(shown.text()).as(path).contains(markup);
          assertThat(shown.select("b")).as(path).isEmpty();
        }
      }
    }
    assertThat(home.resolve("postgres")).doesNotExist();
  }

  @Test
  void theEmbeddedDatabaseIsDurablePrivateAndLocked() throws IOException, SQLException {
    try (Database database = EmbeddedDatabase.open(Home.open(folder))) {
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
