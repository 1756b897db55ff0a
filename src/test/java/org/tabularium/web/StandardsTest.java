package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class StandardsTest extends Curating {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /api/v1/games                   | GET, HEAD, OPTIONS
          /api/v1/evidence/x.1            | GET, HEAD, OPTIONS, PUT
          /evidence/x.1/history           | GET, HEAD, OPTIONS
          /logout                         | OPTIONS, POST
          /oai                            | GET, HEAD, OPTIONS, POST
          """)
  void aMethodThatIsNotAllowedIsToldThoseThatAre(String path, String allowed) {
    given().delete(path).then().statusCode(405).header("Allow", allowed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/", "/oai?verb=Identify", "/api/v1/export", "/sitemap.xml", "/js/dossier.js"})
  void everyAnswerIsDatedAndVariesByEncodingAndHasAHead(String path) {
    for (var answer : List.of(given().get(path), given().head(path))) {
      assertThat(answer.statusCode()).isEqualTo(200);
      assertThat(answer.header("Date")).matches("\\w{3}, \\d\\d \\w{3} \\d{4} [\\d:]{8} GMT");
      assertThat(answer.header("Vary")).containsIgnoringCase("Accept-Encoding");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "application/x-www-form-urlencoded, name=100%",
    "application/x-www-form-urlencoded, %zz=1",
    "multipart/form-data; boundary=x, junk"
  })
  void aFormThatCannotBeDecodedIsTheSendersFault(String type, String body) throws Exception {
    var request =
        HttpRequest.newBuilder(URI.create("http://localhost:" + RestAssured.port + "/login"))
            .header("Content-Type", type)
            .POST(HttpRequest.BodyPublishers.ofString(body));
    assertThat(
            HttpClient.newHttpClient()
                .send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode())
        .isEqualTo(400);
  }

  @ParameterizedTest
  @ValueSource(strings = {"00007b00", "007b0000", "0000007b7fffffff", "fffe7b", "7b22ff223a317d"})
  void bytesThatAreNoJsonAreRefused(String bytes) {
    api().body(HexFormat.of().parseHex(bytes)).post("/api/v1/evidence").then().statusCode(400);
  }
}
