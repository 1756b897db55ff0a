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
          19thC (early) (lid); 1850 (base) | c. 1800–1850
          1826-7                           | 1826–1827
          1905/06                          | 1905–1906
          um 1900/10                       | c. 1900–1910
          323/2 BC                         | 323–322 BCE
          um 530/20 v. Chr.                | c. 530–520 BCE
          332–30 B.C.                      | 332–30 BCE
          dated 1119/1707                  | 1707
          dated A.H. 1119/1707 A.D.        | 1707
          10th/16th century                | 1500–1599
          1480 / 1520 (XVe siècle)         | 1480–1520
          -100 / 100 (Ier s. av. J.-C. ; Ier s. ap. J.-C.) | 100 BCE – 100 CE
          500 BC (excavated 1923)          | 500 BCE
          1967 Feb. 12-14                  | 12 February 1967 – 14 February 1967
          1850 (or later)                  | 1850 or later
          mid-to-late 19th century         | c. 1833–1899
          années 1920                      | 1920–1929
          1920er Jahre                     | 1920–1929
          1895-905                         | 1895–1905
          AD 850-75                        | 850–875
          c. 1702-3                        | c. 1702–1703
          c.1802-11                        | c. 1802–1811
          1802–11                          | 1802–1811
          1802-11                          | November 1802
          1780/c.1821-6                    | c. 1780–1826
          700 (v. Chr.)                    | 700 BCE
          700 (av. J.-C.)                  | 700 BCE
          700 (a.C.)                       | 700 BCE
          700 г. до н. э.                  | 700 BCE
          公元前700年                         | 700 BCE
          1911年2月12日                       | 12 February 1911
          um 300-200 v.Chr.                | c. 300–200 BCE
          50 v. Chr. - 50 n. Chr.          | 50 BCE – 50 CE
          2. Hälfte des 13. Jahrhunderts   | c. 1250–1299
          4.-3. Jh. v. Chr.                | 400–201 BCE
          12. März 1967                    | 12 March 1967
          1er février 1967                 | 1 February 1967
          12 de febrero de 1967            | 12 February 1967
          vers 1200 avant J.-C.            | c. 1200 BCE
          début du XIXe siècle             | c. 1800–1832
          Ier siècle apr. J.-C.            | 1–99
          IVe-IIIe s. av. J.-C.            | 400–201 BCE
          entre 1900 et 1910               | 1900–1910
          siglos XIV-XV                    | 1300–1499
          s. V a. C.                       | 500–401 BCE
          XVIII в.                         | 1700–1799
          18e eeuw                         | 1700–1799
          -1295 / -1186 (XIXe dynastie)    | 1295–1186 BCE
          400 / 700 (époque copte (?))     | c. 400–700
          ca. 2649–2130 B.C. (Old Kingdom) | c. 2649–2130 BCE
          Dynasty 18, ca. 1479–1458 B.C.   | c. 1479–1458 BCE
          Roman, 2nd century AD            | 100–199
          Qing dynasty (1644–1911)         | 1644–1911
          Edo period 1615-1868             | 1615–1868
          Ming dynasty (1368–1644), 16th century | 1500–1599
          1860 (Victorian)                 | 1860
          dated A.H. 1100/A.D. 1688–89     | 1688–1689
          1892 (AH 1310)                   | 1892
          1831-2, reprinted 1890           | 1831–1832
          1910 (printed later)             | 1910
          1900-1960 (bulk 1930-1935)       | 1900–1960
          [188-]                           | 1880–1889
          [188-?]                          | c. 1880–1889
          188?                             | 1880–1889
          [18--?]                          | c. 1800–1899
          1911 [i.e. 1912]                 | 1912
          [between 1906 and 1912]          | 1906–1912
          ?c.1790                          | c. 1790
          1950s-60s                        | 1950–1969
          BC 300-200                       | 300–200 BCE
          3 Jan 1699/1700                  | 1699–1700
          -44.0 / 14.0                     | 44 BCE – 14 CE
          [..1760-12-03]                   | 3 December 1760 or earlier
          [1760-12..]                      | December 1760 or later
          [1667,1668,1670..1672]           | 1667–1672
          {1960,1961-12}                   | 1960–1961
          /1985-04                         | April 1985 or earlier
          1985/                            | 1985 or later
          1985-04-XX                       | April 1985
          1985-XX-XX                       | 1985
          156X-12-25                       | 1560–1569
          1XXX                             | 1000–1999
          1985-22                          | 1985
          2004-06-~01/2004-06-~20          | c. 1 June 2004 – 20 June 2004
          1967-03-02/05                    | 2 March 1967 – 5 March 1967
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
        "1911; Edo period",
        "1100-700",
        "440-30 BC",
        "1500-1550 (New Kingdom)",
        "mid-3rd millennium",
        "1923 (excavated)",
        "modern cast of original of 500 BC",
        "1200-300",
        "200-50",
        "c. 1040-940",
        "1500 (p.n.e.)",
        "1500 (π.Χ.)",
        "1500 (MÖ)",
        "1500 (przed naszą erą)",
        "1479 (Hatshepsut)",
        "1200 (late bronze age)",
        "Dynasty 18, 1479",
        "14th century (New Kingdom)",
        "1550-1295 (New Kingdom)",
        "1310/1892 AH",
        "1300-1310 (Hijri)",
        "500; 400 v. Chr.",
        "1000 years ago",
        "1850 (1860)",
        "Marhc 3, 1911",
        "XXXX-12-XX"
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
