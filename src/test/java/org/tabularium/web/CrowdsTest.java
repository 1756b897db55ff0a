package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.Visitor;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.storage.Sql;

@QuarkusTest
class CrowdsTest extends Curating {
  @Inject WriteLock lock;
  @Inject Sql sql;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static HttpRequest get(String path) {
    return HttpRequest.newBuilder(URI.create("http://localhost:" + RestAssured.port + path))
        .build();
  }

  private List<CompletableFuture<HttpResponse<Void>>> many(int count, String path) {
    return IntStream.range(0, count)
        .mapToObj(i -> client.sendAsync(get(path), BodyHandlers.discarding()))
        .toList();
  }

  private static List<Integer> statuses(List<CompletableFuture<HttpResponse<Void>>> answers) {
    return answers.stream().map(answer -> answer.join().statusCode()).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/sitemap.xml", "/games", "/api/v1/games", "/api/v1/export?format=csv"})
  void aKeptAnswerHasAValidatorAndIsNeverStale(String path) {
    var first = given().get(path);
    var second = given().get(path);
    assertThat(List.of(second.contentType(), second.asString()))
        .containsExactly(first.contentType(), first.asString());
    assertThat(List.of(first, second))
        .map(answer -> answer.header("Content-Encoding"))
        .containsOnly("gzip");
    given().header("If-None-Match", second.header("ETag")).get(path).then().statusCode(304);
    String game = "fresh" + path.length();
    sandbox.add(game + ".csv", "id,title,game\n1,A," + game + "\n");
    assertThat(given().header("If-None-Match", second.header("ETag")).get(path).asString())
        .contains(game);
    assertThat(first.asString()).doesNotContain(game);
  }

  @Test
  void aCuratorsPageIsNeitherKeptNorTakenFromWhatIsKept() {
    assertThat(List.of(stranger, ada, stranger))
        .map(visitor -> visitor.open("/sources").text("body").contains("Sign in to curate"))
        .containsExactly(true, false, true);
  }

  @Test
  void pastItsBoundARouteRefusesAtOnceWhileOthersAnswer() {
    List<CompletableFuture<HttpResponse<Void>>> crowd = new ArrayList<>();
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              sql.execute("lock table source in access exclusive mode");
              crowd.addAll(
                  many(
                      Lane.MOST_WAITING + Runtime.getRuntime().availableProcessors() + 1,
                      "/sources?q=crowd"));
              var first =
                  (HttpResponse<?>)
                      CompletableFuture.anyOf(crowd.toArray(CompletableFuture[]::new)).join();
              assertThat(first.statusCode()).isEqualTo(429);
              assertThat(first.headers().firstValue("Retry-After")).isPresent();
              assertThat(statuses(many(30, "/api/v1/rulesets/baghchal/position")))
                  .containsOnly(200);
            });
    assertThat(statuses(crowd))
        .containsOnly(200, 429)
        .filteredOn(status -> status == 200)
        .hasSizeGreaterThan(Lane.MOST_WAITING);
  }

  @Test
  void harvestersWaitOutAWriterAndHoldNoConnection() {
    List<CompletableFuture<HttpResponse<Void>>> harvesters = new ArrayList<>();
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              lock.takeForImport();
              harvesters.addAll(many(70, "/oai?verb=Identify"));
              assertThat(statuses(many(10, TIGER))).containsOnly(200);
              assertThat(harvesters)
                  .noneMatch(answer -> answer.isDone() && answer.join().statusCode() == 200);
            });
    assertThat(statuses(harvesters)).contains(200).isSubsetOf(200, 429);
  }

  @Test
  void anExportThatFailsHalfwayBreaksItsConnection() {
    sandbox.add(
        "cut.csv",
        IntStream.range(0, 200)
            .mapToObj(i -> "%d,Cut %03d\n".formatted(i, i))
            .collect(joining("", "id,title\n", "")));
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                sql.execute(
                    "set local session_replication_role = replica; update evidence set document ="
                        + " '{\"confidence\": []}' where id = 'cut.199'"));
    try {
      assertThatThrownBy(
              () -> client.send(get("/api/v1/export?q=id:cut&sort=title"), BodyHandlers.ofString()))
          .isInstanceOf(IOException.class);
    } finally {
      QuarkusTransaction.requiringNew()
          .run(
              () ->
                  sql.execute(
                      "update evidence set document = (select document from evidence_revision where"
                          + " evidence_id = 'cut.199') where id = 'cut.199'"));
    }
  }

  @Test
  void aScriptsRequestsAtOnceAreAllLetInAndGuessesAtOnceAreCounted() {
    accounts.add("script", Account.CURATOR, Visitor.PASSWORD);
    Function<String, List<Integer>> atOnce =
        password ->
            statuses(
                Stream.generate(
                        () ->
                            HttpRequest.newBuilder(get("/api/v1/game-types"), (name, value) -> true)
                                .header(
                                    "Authorization",
                                    "Basic "
                                        + Base64.getEncoder()
                                            .encodeToString(("script:" + password).getBytes(UTF_8)))
                                .build())
                    .limit(9)
                    .map(request -> client.sendAsync(request, BodyHandlers.discarding()))
                    .toList());
    assertThat(atOnce.apply(Visitor.PASSWORD)).containsOnly(200);
    assertThat(atOnce.apply("wrong"))
        .containsOnly(401, 429)
        .filteredOn(status -> status == 401)
        .hasSize(5);
  }
}
