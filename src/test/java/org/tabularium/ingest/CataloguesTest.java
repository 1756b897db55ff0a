package org.tabularium.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.ingest.read.Incoming;

/** Exports in the shapes that other catalogues give them. All are made up. */
class CataloguesTest {
  /** The id, title, type, date, location, creator, content and rules, with a bar between. */
  private static String summary(Evidence record) {
    return Stream.of(
            record.id,
            record.title,
            record.type,
            record.date == null ? null : record.date.label(),
            record.location,
            record.creator,
            record.content,
            record.rules)
        .map(part -> Objects.toString(part, ""))
        .collect(Collectors.joining("|"));
  }

  static Stream<Arguments> tables() {
    return Stream.of(
        arguments(
            """
            id,objecttype,broadperiod,fromdate,todate,created,creator,county
            7,DIE,IRON AGE,-100,43,2020-01-02,A. Recorder,Kent
            """,
            "sample.7||DIE|100 BCE – 43 CE|Kent|||"),
        arguments("id,title,created\n7,Die,2020-01-02 10:11:12\n", "sample.7|Die||||||"),
        arguments("id,title,created\n7,Die,1920-01-02\n", "sample.7|Die||2 January 1920||||"),
        arguments(
            """
            legacyId,title,rules,scopeAndContent,eventDates,eventStartDates,eventEndDates,eventActors,placeAccessPoints
            7,Papers,House style,On dice.,the war years,1939,1945,Poe|NULL,Peru
            """,
            "sample.7|Papers||1939–1945|Peru|Poe|On dice.|"),
        arguments("id,title,rules\n7,Papers,DACS\n", "sample.7|Papers||||||"),
        arguments("id,date,era\n7,1310,AH\n", "sample.7|||1310 (AH)||||"),
        arguments("id,date,period\n7,1400,New Kingdom\n", "sample.7|||1400 (New Kingdom)||||"),
        arguments("id,date,era\n7,500,v. Chr.\n", "sample.7|||500 BCE||||"),
        arguments(
            """
            id,Object Date,Object Begin Date,Object End Date,City,Country
            7,6th century,-600,-500,Paris|London,France|England
            """,
            "sample.7|||600–500 BCE|Paris, France; London, England|||"),
        arguments(
            "id,author,description\n7,Zed::a1-b2::600,10<sup>2</sup> <emph>cm</emph>\n",
            "sample.7|||||Zed|10² cm|"),
        arguments(
            """
            id,dc.title[],dc.title[fr],dc.type[en],dc.contributor.author,dc.date.accessioned,dc.date.issued[]
            7,,Un dé,Image,"Poe, A.||Roe, B.",2020-01-02T10:11:12Z,1923
            """,
            "sample.7|Un dé|Image|1923||Poe, A.; Roe, B.||"),
        arguments(
            """
            Key,Item Type,Publication Year,Author,Title,Publication Title,Abstract Note,Date,Date Added,Place,Number
            AB12,book,1950,"Poe, A.",Old Dice,,On dice.,1950,2020-01-02 10:11:12,London,4
            """,
            "sample.ab12|Old Dice|book|1950||Poe, A.|On dice.|"),
        arguments(
            """
            Numéro d’inventaire;Titre;Auteur;Date de création;Lieu de découverte
            E 7;pion;Poe;-1295 / -1186 (XIXe dynastie);Égypte
            """,
            "sample.e-7|pion||1295–1186 BCE|Égypte|Poe||"),
        arguments(
            "id,title,date,author,description,source\n7,Die,\\N,N/A,NULL,None\n",
            "sample.7|Die||||||"),
        arguments(
            """
            id,title,description
            7,D&eacute; &amp; cup,"<p>One&nbsp;<i>die</i>, fil<t>us.</p><p>See <a href='https://example.org/d'>this</a>.</p>"
            """,
            "sample.7|Dé & cup|||||One die, fil<t>us.\n\nSee this (https://example.org/d).|"),
        arguments(
            "id,title,description\n7,R&D; 3<4,fil<i>us <<mère>>\n",
            "sample.7|R&D; 3<4|||||fil<i>us <<mère>>|"));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void aTableNeedsNoMap(String table, String expected) {
    Findings found = Findings.read(table);
    assertThat(summary(found.only())).isEqualTo(expected);
    assertThat(found.citations()).isEmpty();
  }

  @Test
  void aLinkedSourceGetsItsAddressAndTheRowStaysAsReceived() {
    String row = "7,Die,<a href=https://example.org/d>Old dice</a>";
    Incoming record = Findings.read("id,title,source\n" + row + "\n").records.get(0);
    assertThat(record.sources)
        .containsExactly(new UnlinkedRecord.Cited("Old dice", null, "https://example.org/d", null));
    assertThat(record.text).endsWith(row);
  }

  @ParameterizedTest
  @CsvSource({
    "Language, dut, nl",
    "dc.language.iso[en], pt_BR, pt",
    "Langue, Français, fr",
    "Language, grc, grc",
    "Language, xyz,",
    "Language, und,"
  })
  void aLanguageIsKnownByAnyOfItsCodes(String header, String cell, String tag) {
    assertThat(
            Findings.read("id,title," + header + "\n7,Die," + cell + "\n").only().statedLanguages())
        .containsExactlyElementsOf(Stream.ofNullable(tag).toList());
  }

  @Test
  void identicalRowsAreBothKeptAndSaidToBe() {
    Findings found = Findings.read("title,date\nDie,1850\nDie,1850\n");
    assertThat(found.ids()).hasSize(2).doesNotHaveDuplicates();
    assertThat(found.remarks).singleElement().asString().contains("identical");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'count': 2, 'results': [{'id': 1, 'title': 'Die'}, {'id': 2, 'name': 'Cup'}]}",
        "{'title': 'An export', 'items': [{'id': 1, 'title': 'Die'}, {'id': 2, 'title': 'Cup'}]}",
        "{'@context': {}, '@graph': [{'id': 1, 'title': {'@value': 'Die'}}, {'id': 2, 'title':"
            + " 'Cup'}]}",
        "{'@graph': [{'o:id': 1, 'o:title': 'Die'}, {'o:id': 2, 'o:title': 'Cup'}]}",
        "{'features': [{'type': 'Feature', 'id': 1, 'geometry': null, 'properties': {'title':"
            + " 'Die'}}, {'properties': {'id': 2, 'name': 'Cup'}}]}",
        "{'@graph': [{'id': 1, 'title': 'Die'}, {'@type': 'Person', 'name': 'Poe'}, {'id': 2,"
            + " 'title': 'Cup'}]}",
        "{'hits': {'hits': [{'_id': 1, '_source': {'title': 'Die'}}, {'_id': 2, '_source':"
            + " {'title': 'Cup'}}]}}"
      })
  void aListInsideAWrapperGivesItsRecords(String json) {
    assertThat(Findings.read(json.replace('\'', '"')).records)
        .map(record -> record.evidence.id + " " + record.evidence.title)
        .containsExactly("sample.1 Die", "sample.2 Cup");
  }

  @Test
  void aWrapperThatIsUnclearIsRefusedByItsCause() {
    assertThat(
            Findings.read("{\"dice\": [{\"title\": \"A\"}], \"cups\": [{\"title\": \"B\"}]}")
                .problems)
        .singleElement()
        .asString()
        .contains("\"dice\" and \"cups\"");
    assertThat(Findings.read("{\"things\": [{\"id\": 1}]}").problems)
        .singleElement()
        .asString()
        .contains("no title");
  }

  @Test
  void anOmekaValueKeepsItsLanguage() {
    Evidence item =
        Findings.read(
                """
                {"o:id": 1, "dcterms:title": [{"@value": "Un dé", "@language": "fr"}, {"@value": "A die", "@language": "en"}],
                 "bibo:content": [{"@value": "Würfel", "@language": "de"}]}
                """)
            .only();
    assertThat(item.fields)
        .containsExactly(
            new Evidence.Field("Title [en]", "A die"), new Evidence.Field("Title language", "fr"));
    assertThat(item.transcription).containsExactly(new Evidence.Passage("de", "Würfel"));
  }

  @Test
  void aListingsProseMayBeginALineLikeALabel() {
    String prose =
        "A step.\nConfidence in its age is low.\nType specimens differ.\nId est.\nSource unknown.";
    Findings found =
        Findings.read(
            "Id DLP.Evidence.7\n"
                + "Type Artifact\n"
                + "Game Made Up\n"
                + "Location Greece\n"
                + "Location 38.0, 23.7\n"
                + "Rules Two rows.\n"
                + "Content of the pits varies.\n"
                + "Content "
                + prose
                + "\nConfidence 80\nSource Example, A. 1900. Board\nGame Studies 3.\n");
    Evidence record = found.only();
    assertThat(
            List.of(
                record.location,
                record.coordinates,
                record.rules,
                record.content,
                found.citations().get(0)))
        .containsExactly(
            "Greece",
            "38.0, 23.7",
            "Two rows.\nContent of the pits varies.",
            prose,
            "Example, A. 1900. Board Game Studies 3.");
  }
}
