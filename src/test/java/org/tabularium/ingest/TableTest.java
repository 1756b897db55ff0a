package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateOrder;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.Refusal;

class TableTest {
  static final String CLEAN =
      """
      Identifier,Title,Date,Game,Find spot,Location,Length
      007,Un cajón “vacío”,1912-09-08,Senet,Egypt,Case 4,6.9
      8,"Two ""boards""
      in one",March 1911,,,,
      """;

  private static ReadOptions options(
      Map<Role, List<String>> columns, Charset encoding, Character separator, String sheet) {
    return new ReadOptions(null, columns, encoding, separator, null, sheet, DateOrder.UNKNOWN);
  }

  @Test
  void knownColumnsFillFieldsAndTheRestAreKept() {
    Findings found = Findings.read(CLEAN);
    Evidence first = found.records.get(0).evidence;
    assertThat(found.ids()).containsExactly("sample.007", "sample.8");
    assertThat(first.location).isEqualTo("Egypt");
    assertThat(first.fields)
        .map(field -> field.name() + "=" + field.value())
        .containsExactly("Identifier=007", "Location=Case 4", "Length=6.9");
    assertThat(found.records.get(1).evidence.title).isEqualTo("Two \"boards\" in one");
    assertThat(found.records.get(1).games).isEmpty();
  }

  @ParameterizedTest
  @MethodSource
  void aFileAsPeopleSaveItGivesTheSameRecords(byte[] saved) {
    assertThat(Findings.read(saved, ReadOptions.DEFAULTS).contents())
        .isEqualTo(Findings.read(CLEAN).contents());
  }

  static Stream<byte[]> aFileAsPeopleSaveItGivesTheSameRecords() throws IOException {
    return Stream.of(
            Stream.of("UTF-16", "x-UTF-16LE-BOM", "windows-1252")
                .map(name -> CLEAN.getBytes(Charset.forName(name))),
            Stream.of(
                    "\uFEFF" + CLEAN,
                    CLEAN.replace("\n", "\r\n"),
                    CLEAN.replace('\n', '\r'),
                    CLEAN.strip(),
                    CLEAN.replace(',', '\t'),
                    CLEAN.replace(',', '|'),
                    "sep=;\n" + CLEAN.replace(',', ';'),
                    CLEAN.replace(" ", "\u00A0"),
                    CLEAN.replace(",", " , "),
                    CLEAN.replace("Title,Date", "TITLE,dcterms:date"),
                    "Boards, a list\nSource:,Nowhere,,,,,\n\n" + CLEAN,
                    CLEAN.replace("6.9\n", "6.9\n\n,,,,,,\n-,-,--\n") + ",,,\n",
                    Normalizer.normalize(CLEAN, Normalizer.Form.NFD))
                .map(text -> text.getBytes(UTF_8)),
            Stream.of(
                Packing.zip("sample.csv", CLEAN.getBytes(UTF_8)),
                Packing.gzip(CLEAN.getBytes(UTF_8)),
                Packing.workbook(book -> fill(book.newWorksheet("Boards")))))
        .flatMap(files -> files);
  }

  static void fill(Worksheet sheet) {
    sheet.value(0, 0, "Boards of the museum");
    List<String> headers = List.of(CLEAN.lines().findFirst().orElseThrow().split(",", -1));
    IntStream.range(0, headers.size())
        .forEach(column -> sheet.value(2, column, headers.get(column)));
    sheet.value(3, 0, 7);
    sheet.style(3, 0).format("000").set();
    sheet.value(3, 1, "Un cajón “vacío”");
    sheet.value(3, 2, LocalDate.of(1912, 9, 8));
    sheet.style(3, 2).format("dd/mm/yy").set();
    sheet.value(3, 3, "Senet");
    sheet.value(3, 4, "Egypt");
    sheet.value(3, 5, "Case 4");
    sheet.value(3, 6, 2.3 * 3);
    sheet.value(5, 0, 8);
    sheet.value(5, 1, "Two \"boards\"\nin one");
    sheet.value(5, 2, LocalDate.of(1911, 3, 1));
    sheet.style(5, 2).format("mmm-yy").set();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2,B,1911,80,more | 3: the row has 5 cells, but the header has 4
          2,"B,1911,80     | 3: a quotation mark in this row is not closed
          2,"B, or" C,1911 | 3: a quotation mark in this row is not closed
          Total,,3821,160  | 3: this is a row of totals
          2,B,1911,high     | 3: Confidence must be a whole number from 0 to 100, not "high"
          """)
  void aBadRowIsRejectedAlone(String row, String problem) {
    for (String last : List.of("3,C,1912,80\n", "3,\"C\",1912,80")) {
      Findings found =
          Findings.read(
              "id,title,date,confidence\n1,\"Senet\" board,1910,80%\n" + row + "\n" + last);
      assertThat(found.ids()).containsExactly("sample.1", "sample.3");
      assertThat(found.problems).singleElement().asString().startsWith(problem);
    }
  }

  @Test
  void aShortRowIsPointedOutUnlessTheTableIsInTheHabit() {
    assertThat(Findings.read("id,title,date\n1,A\n2,B,1911\n").remarks)
        .singleElement()
        .asString()
        .startsWith("2: the row has 2 cells");
    assertThat(Findings.read("id,title,date\n1,A\n2,B\n3,C\n4,D,1911\n5,E").remarks).isEmpty();
  }

  @Test
  void aRowWithoutAnIdentifierGetsOneFromItsContentAlone() {
    assertThat(Findings.read("title,date\nA board,1911\nA board,1912\n").ids())
        .doesNotHaveDuplicates()
        .allMatch(id -> id.startsWith("sample.a-board-"))
        .containsExactlyInAnyOrderElementsOf(
            Findings.read("DATE;Title\n1912;A  board\n1911-01-01 - 1911-12-31;A board\n").ids());
  }

  @Test
  void whatIsAmbiguousNamesTheFlagThatSettlesIt() throws IOException {
    byte[] foreign = "Nazwa,Rok\nWarcaby,1911\n".getBytes(UTF_8);
    assertThat(
            settled(
                    foreign,
                    "--map",
                    options(Map.of(Role.TITLE, List.of("nazwa")), null, null, null))
                .only()
                .title)
        .isEqualTo("Warcaby");

    for (var text :
        Map.of(
                "UTF-16LE",
                "Un cajón",
                "UTF-16BE",
                "Un cajón",
                "windows-1253",
                "Πεσσοί και κύβοι",
                "Shift_JIS",
                "将棋の盤",
                "x-MacRoman",
                "Marelle à côté",
                "KOI8-R",
                "Шахматы")
            .entrySet()) {
      Charset charset = Charset.forName(text.getKey());
      assertThat(
              settled(
                      ("id;title\n1;" + text.getValue() + "\n").getBytes(charset),
                      "--encoding",
                      options(Map.of(), charset, null, null))
                  .only()
                  .title)
          .isEqualTo(text.getValue());
    }

    assertThat(
            settled(
                    "title,x;date\nA,B;1911\n".getBytes(UTF_8),
                    "--separator",
                    options(Map.of(), null, ',', null))
                .only()
                .title)
        .isEqualTo("A");

    byte[] sheets =
        Packing.workbook(
            book -> Stream.of("One", "Two").map(book::newWorksheet).forEach(TableTest::fill));
    assertThat(settled(sheets, "--sheet", options(Map.of(), null, null, "two")).records).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Jeu de l'oie à côté",
        "Hnefatafl Þór",
        "1911–12",
        "29°58'N",
        "囲碁",
        "~{ab~}",
        "Шахматы"
      })
  void soundUtf8IsReadWhateverElseItLooksLike(String title) {
    for (int rows : List.of(1, 3, 50)) {
      assertThat(Findings.read("id;title\n" + ("1;" + title + "\n").repeat(rows)).records)
          .hasSize(rows)
          .allMatch(record -> record.evidence.title.equals(title));
    }
  }

  @Test
  void aGuessedEncodingIsReportedWithAWordToJudgeItBy(@TempDir Path folder) throws IOException {
    Charset polish = Charset.forName("windows-1250");
    Path path = Files.writeString(folder.resolve("a.csv"), "id;title\n1;Młynek, książę\n", polish);
    var guessed = new InputFile(path, "a.csv", null);
    guessed.head();
    assertThat(guessed.encodingNote())
        .get()
        .asString()
        .contains("windows-1252, as in \"M³ynek\"", "--encoding");
    assertThat(
            Findings.read(Files.readAllBytes(path), options(Map.of(), polish, null, null))
                .only()
                .title)
        .isEqualTo("Młynek, książę");
  }

  private static Findings settled(byte[] file, String flag, ReadOptions options) {
    assertThatThrownBy(() -> Findings.read(file, ReadOptions.DEFAULTS))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(flag);
    return Findings.read(file, options);
  }

  @Test
  void aCellOfDataIsNotTakenForTheHeader() {
    assertThatThrownBy(
            () -> Findings.read("Item,Made,Complete\nBoard,1900,Yes\nDie,1800,No\nPawn,1700,Yes\n"))
        .hasMessageContaining("--header-row");
    assertThat(
            Findings.read("Title,Kind,Complete,Made\nBoard,Wood,Yes,1900\nChess,Game,No,Source\n")
                .records)
        .hasSize(2);
    assertThatThrownBy(
            () ->
                Findings.read(
"""
Dear Anna,
the game, I think, is old.
Name, date, and place are unknown.
Yours, Bob
"""))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void columnsThatCompleteEachOtherAreReadTogether() {
    Evidence row = Findings.read("id,Date,Year,Era,City,State\n1,,1550,BCE,Paris,Texas\n").only();
    assertThat(List.of(row.date.label(), row.location)).containsExactly("1550 BCE", "Paris, Texas");
  }

  @Test
  void identifiersThatDifferOnlyInPunctuationAreKeptApart() {
    assertThat(Findings.read("id,title\n1920.1-2,A\n1920-1.2,B\n").ids())
        .hasSize(2)
        .doesNotHaveDuplicates()
        .startsWith("sample.1920-1-2");
  }

  @Test
  void aStrayQuotationMarkSwallowsNoRowOfATabbedFile() {
    Findings found = Findings.read("id\ttitle\n1\t\"The game\n2\tDie\n3\tHeight 2\"\n");
    assertThat(found.ids()).containsExactly("sample.2", "sample.3");
    assertThat(found.problems).hasSize(1);
  }

  @Test
  void aMappedColumnMustExist() {
    assertThatThrownBy(
            () ->
                Findings.read(
                    CLEAN.getBytes(UTF_8),
                    options(Map.of(Role.GAME, List.of("Lenght")), null, null, null)))
        .hasMessageContaining("unknown column \"Lenght\"");
  }
}
