package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.io.StringReader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabularium.Samples;
import org.tabularium.SharedFiles;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.Input;

@QuarkusTest
class ExportsTest extends Curating {
  private static final String AWKWARD =
      """
      id,title,description,game,place,date,source,pages,notes,Material,Material,rights
      1,=1+1,"@cmd, ""quoted""
      second line",Ῥιθμομαχία,Peru,500-400 BCE,-A leaflet; with a semicolon,3-4,'=kept,+wood,bone,Made up
      """;

  private static String export(String query) {
    return given().get("/api/v1/export?" + query).then().statusCode(200).extract().asString();
  }

  private void fill() {
    sandbox.reset();
    sandbox.add("awkward.csv", AWKWARD);
    sandbox.add("made.csv", Samples.table(320));
  }

  private void assertBothComeBack() {
    String lines = export("format=jsonl");
    String csv = export("format=csv");
    ImportReport report = sandbox.add("again.csv", csv);
    assertThat(report.problems).isEmpty();
    assertThat(report.unchanged).isEqualTo(lines.lines().count());
    assertThat(export("format=jsonl")).isEqualTo(lines);

    sandbox.reset(false);
    sandbox.add("again.jsonl", lines);
    // A new archive counts revisions afresh.
    assertThat(export("format=jsonl").lines().toList())
        .isEqualTo(
            lines
                .lines()
                .map(line -> line.replaceFirst("\"revision\":\\d+", "\"revision\":1"))
                .toList());
  }

  @Test
  void anExportImportedBackGivesTheSameRecords() {
    fill();
    assertBothComeBack();
  }

  @Test
  void soDoesAnExportOfTheWholeField() {
    java.nio.file.Path inputs = SharedFiles.folder("inputs");
    sandbox.reset();
    Stream.of(
            "dlp/ludiiGames-2020-08-11.sql",
            "tables/british-museum-game-boards.csv",
            "omeka/made-up-diary-march-02.txt",
            "omeka/made-up-diary-march-03.txt")
        .forEach(file -> sandbox.add(Input.of(inputs.resolve(file))));
    assertBothComeBack();
  }

  @Test
  void noCellCanRunAsAFormulaAndAnEditedCellComesBack() {
    fill();
    String csv = export("format=csv&q=id:awkward");
    assertThat(csv)
        .startsWith("\uFEFFid,")
        .contains(
            "\"'=1+1\"",
            "\"'@cmd",
            "\"''=kept\"",
            "\"'+wood",
            "\"'-A leaflet; with a semicolon [pp. 3-4]\"",
            ",-500,-400,",
            "Made up")
        .endsWith("\r\n");
    assertThat(
            sandbox.add(
                    "edited.csv",
                    csv.replace("\"'=1+1\",,", "\"'=1+1\",Artifact,")
                        .replace("lastingLink", "Lasting Link"))
                .updated)
        .isOne();
  }

  @Test
  void aSearchIsExportedWholeInEachFormat() throws Exception {
    fill();
    int total = given().get("/api/v1/evidence?region=asia").jsonPath().getInt("total");
    JsonPath map = JsonPath.from(export("format=geojson&region=asia&size=1"));
    assertThat(map.getList("features")).hasSize(total);
    assertThat(map.getList("features.find { it.id == 'made.5' }.geometry.coordinates"))
        .containsExactly(85.3f, 27.7f);
    assertThat(map.getString("features.find { it.id == 'DLP.Evidence.1800' }.properties.compiler"))
        .isEqualTo("Digital Ludeme Project");
    assertThat(JsonPath.from(export("format=csl-json&region=asia&list=records")).getList("id"))
        .hasSize(total);
    assertThat(
            export("format=ris&region=manipur&q=hodson")
                .lines()
                .filter(line -> line.startsWith("TY")))
        .containsExactlyInAnyOrder(
            "TY  - BOOK", "TY  - ELEC", "TY  - ELEC", "TY  - ELEC", "TY  - ELEC", "TY  - ELEC");
    assertThat(
            new org.jbibtex.BibTeXParser()
                .parse(new StringReader(export("format=bibtex&list=records")))
                .getEntries())
        .hasSize(327);
    assertThat(export("format=geojson&q=nothingatall"))
        .isEqualTo("{\"type\":\"FeatureCollection\",\"features\":[]}\n");
  }
}
