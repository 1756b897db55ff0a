package org.tabularium.packaged;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.Samples;

/**
 * One archive through imports, kills and restarts. Each start costs seconds, so each step goes on
 * from the last.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LifecycleIT {
  @TempDir static Path folder;

  private final List<String> confirmed = new CopyOnWriteArrayList<>();
  private Path home;
  private Path listing;
  private Product server;

  @BeforeAll
  void start() throws IOException {
    home = Template.copyTo(folder.resolve("my archivé"));
    listing = folder.resolve("listing.txt");
    server = Product.serve(home);
  }

  @AfterAll
  void stop() throws IOException {
    server.close();
  }

  @Test
  @Order(1)
  void aHomeHasOneServer() throws IOException {
    assertThat(server.get("/q/health/ready").statusCode()).isEqualTo(200);
    assertThat(server.total("")).isEqualTo(6);
    assertThat(Product.run("serve", "--home", home, "--port", 0).err())
        .hasLineCount(1)
        .contains("already running");
  }

  @Test
  @Order(2)
  void anImportThatIsKilledLeavesNothingAndTheNextShowsWhileTheServerRuns() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("large.csv"),
            IntStream.rangeClosed(1, 10_000)
                .mapToObj(row -> row + ",Made up,Game " + row % 9 + ",Book " + row % 7)
                .collect(joining("\n", "id,title,game,source\n", "\n")));
    try (var importing = new Product(Map.of(), "import", table, "--home", home)) {
      Product.await("some batches to be stored", () -> importing.errors().contains("%"));
      importing.kill();
    }
    Files.writeString(
        listing,
        Samples.listing(
            Samples.record(7), Samples.record(8).replace("Confidence 80", "Confidence high")));
    Path cut = Files.writeString(folder.resolve("cut.csv"), "id,title\n1,\"Made");
    Product.Run imported = Product.run("import", listing, cut, "--home", home, "--json");
    assertThat(imported.status()).isOne();
    assertThat(imported.out())
        .startsWith("{\"created\":1,\"updated\":0,\"unchanged\":0,\"rejected\":1,")
        .contains("\"line\":17,\"id\":\"DLP.Evidence.8\"", "cut short");
    Product.await("the import to show", () -> server.total("region=peru") == 1);
    assertThat(server.total("")).isEqualTo(7);
    assertThat(server.get("/games/game-1").statusCode()).isEqualTo(404);
  }

  @Test
  @Order(3)
  void killingEverythingDuringWritesLosesNoConfirmedEdit() throws IOException {
    Product killed = server;
    Runnable writer =
        () -> {
          while (true) {
            confirmed.add(
                killed
                    .write("POST", "", Map.of("title", "Made up"))
                    .then()
                    .statusCode(201)
                    .extract()
                    .header("Location")
                    .replaceFirst(".*/", ""));
          }
        };
    List<CompletableFuture<Void>> writers =
        Stream.generate(() -> CompletableFuture.runAsync(writer, task -> new Thread(task).start()))
            .limit(3)
            .toList();
    Product.await("some edits", () -> confirmed.size() > 30);
    Product.killDatabase(home);
    killed.kill();
    Product.await(
        "the writers to fail", () -> writers.stream().allMatch(CompletableFuture::isDone));

    assertThat(Product.run("export", "--format", "jsonl", "--home", home).out().lines())
        .hasSizeGreaterThanOrEqualTo(7 + confirmed.size())
        .asString()
        .contains(confirmed);
  }

  @Test
  @Order(4)
  void theNextServerFindsWhatWasImportedWhileNoneRan() throws IOException {
    Files.writeString(listing, Samples.listing(Samples.record(7), Samples.record(8)));
    Product.Run run = Product.run(Map.of("TABULARIUM_HOME", home.toString()), "import", listing);
    assertThat(List.of(run.status(), run.out()))
        .containsExactly(0, "1 created, 0 updated, 1 unchanged, 0 rejected\n");
    assertThat(run.err().lines())
        .isNotEmpty()
        .allMatch(line -> line.matches("\\[[#-]+] +\\d+%  2 records"));
    restart();
    assertThat(server.total("region=peru")).isEqualTo(2);
    assertThat(server.get("/api/v1/export").asString()).contains(confirmed);
  }

  @Test
  @Order(5)
  void aDatabaseThatDiesIsStartedAgain() throws IOException {
    Product.killDatabase(home);
    Product.await(
        "the server to start its database again",
        () -> server.get("/evidence/" + confirmed.get(0)).statusCode() == 200);
  }

  @Test
  @Order(6)
  void afterAKillTheDatabaseIsTakenOverAndADamagedIndexRebuilt() throws IOException {
    int total = server.total("");
    server.kill();
    ProcessHandle database = Product.postmaster(home);
    try (Stream<Path> files = Files.list(home.resolve("index"))) {
      for (Path file : files.toList()) {
        Files.writeString(file, "damaged");
      }
    }
    restart();
    assertThat(server.total("")).isEqualTo(total);
    assertThat(server.total("q=quotation+tests")).isEqualTo(2);
    assertThat(Product.postmaster(home)).isEqualTo(database);
  }

  @Test
  @Order(7)
  void aCleanStopStopsTheDatabase() throws IOException {
    server.close();
    assertThat(home.resolve("postgres/postmaster.pid")).doesNotExist();
  }

  private void restart() throws IOException {
    server.close();
    server = Product.serve(home);
  }
}
