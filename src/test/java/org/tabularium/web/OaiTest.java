package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.Samples;
import org.tabularium.storage.DatabaseCredentials;
import org.tabularium.storage.DirectSql;

@QuarkusTest
class OaiTest extends Curating {
  private static final String LIST = "verb=ListIdentifiers&metadataPrefix=oai_dc";
  private static final String ID = "oai:tabularium.localhost:";

  private static Document ask(String query) {
    String xml =
        given()
            .urlEncodingEnabled(false)
            .get("/oai?" + query)
            .then()
            .statusCode(200)
            .contentType("text/xml")
            .extract()
            .asString();
    assertThatCode(
            () ->
                javax.xml.parsers.DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(xml.getBytes(UTF_8))))
        .doesNotThrowAnyException();
    return Jsoup.parse(xml, Parser.xmlParser());
  }

  private static List<String> ids(Document answer) {
    return answer.select("header > identifier").eachText().stream()
        .map(id -> id.replace(ID, ""))
        .toList();
  }

  /** A datestamp that everything so far is earlier than. */
  private static String nextSecond() {
    Instant next = Instant.now().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
    while (Instant.now().isBefore(next)) {
      LockSupport.parkNanos(20_000_000);
    }
    return next.toString();
  }

  @Test
  void theVerbsDescribeTheArchiveByGetOrPost() {
    assertThat(ask("verb=Identify").select("protocolVersion, deletedRecord").eachText())
        .containsExactly("2.0", "persistent");
    assertThat(
            ask("verb=ListMetadataFormats&identifier=" + ID + "Sackson.1967.063")
                .select("metadataPrefix")
                .text())
        .isEqualTo("oai_dc");
    assertThat(ask("verb=ListSets").select("setSpec").eachText())
        .contains("region", "region:southern-asia", "gameType:hunt");
    assertThat(
            ask("verb=GetRecord&metadataPrefix=oai_dc&identifier=" + ID + "Sackson.1967.063")
                .select("dc|creator, dc|date, dc|language, dc|rights")
                .eachText())
        .containsExactly(
            "Sid Sackson", "1967-02-12", "en", "es", "The Strong, Rochester, New York.");
    assertThat(ids(ask("verb=ListRecords&metadataPrefix=oai_dc&set=gameType:war")))
        .containsExactly("DLP.Evidence.1801", "DLP.Evidence.1802");
    assertThat(
            given()
                .formParams(
                    "verb", "ListIdentifiers", "metadataPrefix", "oai_dc", "set", "region:colombia")
                .post("/oai")
                .asString())
        .containsOnlyOnce("<header>")
        .contains("Sackson.1967.063");
  }

  @ParameterizedTest
  @CsvSource({
    "verb=Harvest, badVerb",
    "verb=Identify&verb=Identify, badVerb",
    "verb=Identify&set=x, badArgument",
    "verb=ListRecords, badArgument",
    LIST + "&from=2020-02-30, badArgument",
    LIST + "&from=2020-01-01&until=2021-01-01T00:00:00Z, badArgument",
    LIST + "&from=2021-01-01&until=2020-01-01, badArgument",
    LIST + "&resumptionToken=x, badArgument",
    LIST + "&from=9999-12-31T24:00:00Z, badArgument",
    LIST + "&set=region:, badArgument",
    "verb=ListRecords&resumptionToken=%3Cx%22, badResumptionToken",
    "verb=ListRecords&metadataPrefix=marc, cannotDisseminateFormat",
    "verb=GetRecord&metadataPrefix=oai_dc&identifier=x, idDoesNotExist",
    LIST + "&until=1990-01-01, noRecordsMatch",
    LIST + "&set=nowhere, noRecordsMatch"
  })
  void aBadRequestGetsTheProtocolsCode(String query, String code) {
    Document answer = ask(query);
    assertThat(answer.select("error").attr("code")).isEqualTo(code);
    assertThat(answer.select("request").hasAttr("verb"))
        .isEqualTo(!code.matches("badVerb|badArgument"));
  }

  @Test
  void aHarvestDuringEditsMissesNothingAndNeverShowsADraft() {
    sandbox.add("made.csv", Samples.table(250));
    String draft =
        save("/evidence", "title", "Secret", "status", "draft").replace("/evidence/", "");
    nextSecond();
    Document page = ask(LIST);
    String began = page.select("responseDate").text();
    List<String> harvested = new ArrayList<>(ids(page));
    save("/evidence/made.10", "status", "withdrawn", "withdrawn", "Made up");
    save("/evidence/made.99", "title", "Changed \u0001");
    sandbox.add("early.csv", "id,title\n1,Made up\n");
    while (page.select("resumptionToken").hasText()) {
      page = ask("verb=ListIdentifiers&resumptionToken=" + page.select("resumptionToken").text());
      harvested.addAll(ids(page));
    }
    assertThat(page.select("resumptionToken")).as("an empty token ends the list").hasSize(1);
    assertThat(harvested)
        .doesNotHaveDuplicates()
        .doesNotContain(draft)
        .containsAll(IntStream.rangeClosed(1, 250).mapToObj(row -> "made." + row).toList());

    Document since = ask("verb=ListRecords&metadataPrefix=oai_dc&from=" + began);
    assertThat(ids(since)).containsExactly("early.1", "made.10", "made.99");
    assertThat(
            since
                .select("record:has(header[status=deleted]):not(:has(metadata)) identifier")
                .text())
        .isEqualTo(ID + "made.10");
    assertThat(
            ask("verb=GetRecord&metadataPrefix=oai_dc&identifier=" + ID + draft)
                .select("error")
                .attr("code"))
        .isEqualTo("idDoesNotExist");
  }

  @Test
  void aChangeThatCommitsLateIsWaitedFor() {
    String from = nextSecond();
    try (var slow = new DirectSql(DatabaseCredentials.login())) {
      slow.begin();
      slow.execute(
          "select pg_advisory_xact_lock(1911); update game set aliases = '{Made up}' where slug ="
              + " 'jum-ping'");
      CompletableFuture<Document> harvest =
          CompletableFuture.supplyAsync(() -> ask(LIST + "&from=" + from));
      nextSecond();
      slow.commit();

      assertThat(ids(harvest.join())).containsExactly("Sackson.1967.063");
    }
  }
}
