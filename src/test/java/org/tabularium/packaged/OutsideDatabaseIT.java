package org.tabularium.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.Samples;
import org.tabularium.storage.Database;
import org.tabularium.storage.DirectSql;
import org.tabularium.storage.EmbeddedDatabase;
import org.tabularium.storage.Home;
import org.tabularium.text.BundledData;

/**
 * A server on an institution's PostgreSQL, by configuration alone. Each step goes on from the last.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OutsideDatabaseIT {
  private static final String MARKUP = "<b>x</b>\"{it}";
  private static final String RETITLE =
      "update evidence set document = jsonb_set(document, '{title}', to_jsonb(cast(? as text)))"
          + " where id = ?";

  @TempDir static Path folder;

  private Database outside;
  private Database.Login login;
  private Map<String, String> environment;
  private Path home;
  private Product server;

  @BeforeAll
  void start() throws IOException {
    outside = Template.outsideDatabaseAt(folder.resolve("database"));
    login = Template.catalogueOn(outside);
    environment = Product.environmentOf(login);
    home = folder.resolve("home");
    server = new Product(environment, "serve", "--home", home, "--port", 0, "--no-seed");
  }

  @AfterAll
  void stop() throws IOException {
    server.close();
    outside.close();
    assertThat(home.resolve("postgres")).doesNotExist();
  }

  @Test
  @Order(1)
  void aWrongPasswordGetsOneLine() throws IOException {
    var wrong = new Database.Login(login.url(), login.user(), "wrong");
    assertThat(Product.run(Product.environmentOf(wrong), "import", "any.csv", "--home", home).err())
        .hasLineCount(1)
        .contains("password authentication failed");
  }

  @Test
  @Order(2)
  void anArchiveWithoutRecordsStillPlays() {
    assertThat(server.total("")).isZero();
    assertThat(server.get("/").asString()).contains("holds no records yet", "no default password");
    assertThat(server.get("/play/jum-ping").statusCode()).isEqualTo(200);
    assertThat(server.get("/q/metrics").asString()).contains("jvm_memory_used_bytes");
  }

  @Test
  @Order(3)
  void aPublishedRulesetIsOfferedAtOnce() throws IOException {
    Path ruleset =
        Files.writeString(
            folder.resolve("mine.yaml"),
            BundledData.text("rulesets/tapatan.yaml").replace("hand: 3", "hand: 4"));
    assertThat(Product.run(environment, "rules", "publish", ruleset, "--home", home).out())
        .contains("/play/tapatan?v=2");
    assertThat(
            Stream.of("", "?v=1")
                .map(
                    version ->
                        server
                            .get("/api/v1/rulesets/tapatan/position" + version)
                            .jsonPath()
                            .getString("position")))
        .containsExactly("- / - / 4 4", "- / - / 3 3");
  }

  @Test
  @Order(4)
  void importedMarkupStaysText() throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("page.txt"),
            Samples.page(
                "Title",
                "Odd " + MARKUP,
                "Type",
                MARKUP,
                "Source",
                MARKUP,
                "Date",
                MARKUP,
                "transcription",
                "zebra " + MARKUP));
    Path table = Files.writeString(folder.resolve("made.csv"), Samples.table(3));
    assertThat(Product.run(environment, "import", page, table, "--home", home).status()).isZero();
    Product.await("the import to show", () -> server.total("") == 4);
    assertThat(server.get("/api/v1/evidence?q=zebra").jsonPath().getString("hits[0].snippet"))
        .isEqualTo("<mark>zebra</mark> &lt;b&gt;x&lt;/b&gt;&quot;{it}");
    for (String path :
        List.of(
            "/search?q=zebra", "/evidence/page.odd-b-x-b-it", "/sources", "/sources/b-x-b-it")) {
      Document shown = Jsoup.parse(server.get(path).asString());
      assertThat(shown.text()).as(path).contains(MARKUP);
      assertThat(shown.select("b")).as(path).isEmpty();
    }
  }

  @Test
  @Order(5)
  void twoServersSeeEveryChangeInWhateverOrderItCommits() throws IOException {
    try (var other =
            new Product(environment, "serve", "--home", folder.resolve("other"), "--port", 0);
        var slow = new DirectSql(login);
        var quick = new DirectSql(login)) {
      assertThat(List.of(server.total(""), other.total(""))).containsOnly(4);
      slow.begin();
      slow.execute(RETITLE, "tortoise", "made.1");
      quick.execute(RETITLE, "hare", "made.2");
      Product.await("the later change", () -> server.total("q=hare") + other.total("q=hare") == 2);
      assertThat(server.total("q=tortoise")).isZero();
      slow.commit();
      Product.await(
          "the earlier change", () -> server.total("q=tortoise") + other.total("q=tortoise") == 2);

      assertThat(Product.run(environment, "reindex", "--home", home).out()).contains("rebuilt");
      assertThat(server.total("q=tortoise")).isOne();

      FileUtils.deleteDirectory(folder.resolve("other/index").toFile());
      quick.execute(RETITLE, "phoenix", "made.3");
      Product.await("the deleted index to return", () -> other.total("q=phoenix") == 1);
      assertThat(other.total("")).isEqualTo(4);
    }
  }

  @Test
  @Order(6)
  void withTheDatabaseDownPagesSaySoAndTheServerRecoversAlone() throws IOException {
    outside.close();
    assertThat(server.get("/evidence/made.1").then().statusCode(503).extract().asString())
        .contains("database is not answering");
    server.get("/api/v1/rulesets").then().statusCode(503).contentType("application/problem+json");
    assertThat(
            List.of(
                server.get("/q/health/ready").statusCode(),
                server.get("/q/health/live").statusCode()))
        .containsExactly(503, 200);
    Product.await(
        "the search page to say so",
        () ->
            server
                .get("/search?q=hare")
                .then()
                .statusCode(200)
                .extract()
                .asString()
                .contains("database is not answering"));

    outside = EmbeddedDatabase.open(Home.open(folder.resolve("database")));
    Product.await(
        "the server to be ready", () -> server.get("/q/health/ready").statusCode() == 200);
    Product.await(
        "the notice to go",
        () -> !server.get("/evidence/made.1").asString().contains("not answering"));
  }
}
