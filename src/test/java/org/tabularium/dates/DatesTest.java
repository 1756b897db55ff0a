package org.tabularium.dates;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.SharedFiles;
import org.tabularium.text.Words;

class DatesTest {
  private static Integer year(Day day) {
    return day == null ? null : day.year();
  }

  private static Integer number(String cell) {
    return cell.isEmpty() ? null : Integer.valueOf(cell);
  }

  @Test
  void everyReferenceSpellingGivesItsYears() throws IOException {
    List<String> rows = Files.readAllLines(SharedFiles.folder("inputs").resolve("dates.tsv"));
    assertThat(rows).hasSizeGreaterThan(30);
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split("\t", -1);
      Dates.Reading read = Dates.read(cells[0], DateOrder.UNKNOWN);
      assertThat(
              Arrays.asList(
                  year(read.range().from()),
                  year(read.range().to()),
                  read.range().approximate(),
                  read.note() != null))
          .as(row)
          .containsExactly(
              number(cells[1]),
              number(cells[2]),
              cells[3].equals("yes"),
              cells[4].contains("a note"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          1911-01-01 - 1911-12-31          | 1911
          1909-01-01 - 1909-01-01          | 1 January 1909
          2592-01-01BCE - 2566-01-01BC     | 2592–2566 BCE
          0100-01-01BCE - 0699-12-31       | 100 BCE – 699 CE
          2321-01-01BCE -                  | 2321 BCE or later
          - 0908-12-31                     | 908 or earlier
          1912-09-08T00:00:00Z             | 8 September 1912
          Sunday, 12th Feb. 1967           | 12 February 1967
          13/04/1967                       | 13 April 1967
          4/13/1967                        | 13 April 1967
          03/1967                          | March 1967
          12-14 February 1967              | 12 February 1967 – 14 February 1967
          Feb-March 1967                   | February 1967 – March 1967
          1911.0                           | 1911
          １９１１                             | 1911
          1850 (terminus ante quem)        | 1850 or earlier
          1844-45                            | 1844–1845
          1911-13                          | 1911–1913
          between 1911 and 1921            | 1911–1921
          1911 or 1912                     | 1911–1912
          [ca. 1911]                       | c. 1911
          c.1550-c.1069 B.C.               | c. 1550–1069 BCE
          3,000 BC                         | 3000 BCE
          AD 79                            | 79
          c. AD 79                         | c. 79
          590s BC                          | 599–590 BCE
          1920's                           | 1920–1929
          192x                             | 1920–1929
          1800s                            | 1800–1899
          19thC(early)                     | c. 1800–1832
          mid-19th century                 | c. 1833–1865
          early to mid 19th c.             | c. 1800–1865
          late 19th-early 20th century     | c. 1866–1932
          18th-19th centuries              | 1700–1899
          second half of the 7th century BC | c. 650–601 BCE
          7thC BC(late)                    | c. 634–601 BCE
          7thC-6thC BC                     | 700–501 BCE
          1stC BC-1stC AD                  | 100 BCE – 99 CE
          eighteenth century               | 1700–1799
          3rd millennium BC                | 3000–2001 BCE
          20thC(early) (before 1926)       | c. 1900–1926
          15thC (board); 18thC (chessmen)  | 1400–1799
          1779 (after?)                    | c. 1779 or later
          """)
  void aSpellingIsRead(String typed, String label) {
    DateRange date = Dates.read(typed, DateOrder.UNKNOWN).range();
    assertThat(List.of(date.text(), date.label())).containsExactly(typed, label);
    assertThat(date.precision()).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1911-02-30",
        "1920-1829",
        "0000",
        "67",
        "3/4",
        "10-12",
        "03/04/67",
        "Feb-11",
        "12-1967",
        "24515",
        "4019",
        "1310 AH",
        "1310 (AH)",
        "5 (Meiji)",
        "3000 BP",
        "700 BC - 612",
        "1550-25 BC",
        "1895-13",
        "500; 400 BC",
        "18th",
        "18th Dynasty",
        "no. 1911",
        "1911 (not 1912)",
        "1911; Edo period"
      })
  void whatCouldBeAWrongYearIsKeptWithANoteAndNoYear(String typed) {
    Dates.Reading read = Dates.read(typed, DateOrder.UNKNOWN);
    assertThat(read.range()).isEqualTo(DateRange.unread(typed));
    assertThat(read.note()).contains(typed);
  }

  @Test
  void theOrderOfDayAndMonthCanBeStated() {
    assertThat(
            Stream.of(DateOrder.values())
                .map(order -> Dates.read("03/04/1967", order).range().label()))
        .containsExactly("1967", "3 April 1967", "4 March 1967");
  }

  @Test
  void anyTextGivesARangeInOrderOrANote() {
    List<String> pieces =
        List.of(
            "0",
            "1",
            "12",
            "70",
            "700",
            "1911",
            "99999",
            "19thC",
            "7th",
            "1990s",
            "-",
            " - ",
            "/",
            " ",
            " ",
            "(",
            ")",
            ";",
            "?",
            "c.",
            "BC",
            "AD",
            "early",
            "late",
            "before",
            "(after)",
            "(before 0000)",
            "March",
            "-02-30",
            "-00-00",
            "century",
            "millennium",
            "$1",
            "\\");
    var random = new SplittableRandom(1911);
    for (int trial = 0; trial < 20_000; trial++) {
      String typed =
          random
              .ints(random.nextInt(1, trial % 100 == 0 ? 90 : 7), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(joining());
      DateRange date = Dates.read(typed, DateOrder.UNKNOWN).range();
      assertThat(date.text()).isEqualTo(Words.squeeze(typed));
      if (date.from() != null && date.to() != null) {
        assertThat(date.from()).as(typed).isLessThanOrEqualTo(date.to());
      }
    }
  }
}
