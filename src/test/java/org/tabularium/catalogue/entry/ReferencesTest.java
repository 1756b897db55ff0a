package org.tabularium.catalogue.entry;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.catalogue.reference.Names;
import org.tabularium.text.Words;

/** Every work here is made up. */
class ReferencesTest {
  private static String parts(Source it) {
    return Words.joined(
        "/",
        it.kind,
        it.author,
        it.editor == null ? null : "ed " + it.editor,
        it.translator == null ? null : "tr " + it.translator,
        it.years(),
        it.title,
        it.container,
        it.series,
        it.edition,
        it.genre,
        it.volume,
        it.pages,
        it.city,
        it.publisher,
        it.collection,
        it.url);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Roe, A. 1900. Old Games. London: Smith and Co. | book/Roe, A./1900/Old Games/London/Smith and Co.
          Roe, A. 1900-1902. Tombs. Volume II. Museum Publications 7. Mainz am Rhein: P. Zed. | book/Roe, A./1900–1902/Tombs/Museum Publications 7/II/Mainz am Rhein/P. Zed
          Roe, A. (ed.) 1991. Jouer. 2nd edition. Paris. | book/ed Roe, A./1991/Jouer/2nd edition/Paris
          Roe, Ann. Old Games. Oxford: Clarendon Press, 1951. | book/Roe, Ann/1951/Old Games/Oxford/Clarendon Press
          Roe, A. 2007. 'Snakes.' In B. de Wit and C. Poe (eds), Boards: A Survey. Leiden: Brill, p. 33–45. | chapter/Roe, A./ed B. de Wit and C. Poe/2007/Snakes/Boards: A Survey/33–45/Leiden/Brill
          Roe, A. 1977a. Les jeux de trous. Cahiers de jeux 3(2): 3–76. | article/Roe, A./1977/Les jeux de trous/Cahiers de jeux/3(2)/3–76
          Roe, A. 1927. "A Game. Its Rules. Indo-Roman Journal. 27:168-172. | article/Roe, A./1927/A Game. Its Rules/Indo-Roman Journal/27/168-172
          Roe, A., & Poe, C. (2001). Dice again. Play Review, 3(2), 1-9. | article/Roe, A., & Poe, C./2001/Dice again/Play Review/3(2)/1-9
          Roe, A. 1990. On Dice. Unpublished PhD Thesis, University of Nowhere. | thesis/Roe, A./1990/On Dice/Unpublished PhD Thesis/University of Nowhere
          Roe, A. 2016a. Stones measured. Nowhere Dataverse. | dataset/Roe, A./2016/Stones measured/Nowhere Dataverse
          Roe, A. n.d. 'Pits.' Games Blog. https://example.org/pits. Accessed 3 May 2020. | webpage/Roe, A./Pits/Games Blog/https://example.org/pits
          Roe, A. 1574. Libro de juegos. Codex Roe. | manuscript/Roe, A./1574/Libro de juegos/Codex Roe
          Nemo. De Ludis. trans. A. Roe. 1924. Nowhere Classical Library. | classic/Nemo/tr A. Roe/1924/De Ludis/Nowhere Classical Library
          Roe, A. (1979). Board games (2nd ed.). Dover. | book/Roe, A./1979/Board games/2nd ed./Dover
          Roe, A. (2007). Snakes. In B. Doe (Ed.), Boards (pp. 33-45). Brill. | chapter/Roe, A./ed B. Doe/2007/Snakes/Boards/33-45/Brill
          Roe, A. (2010). Pits [Doctoral dissertation, Nowhere University]. Repository. | thesis/Roe, A./2010/Pits/Doctoral dissertation/Nowhere University
          Roe, A. (1913) Chess. 2nd edn. Oxford: Zed. | book/Roe, A./1913/Chess/2nd edn/Oxford/Zed
          Roe, Ann G. "Greek Games." Antiquity 14, no. 55 (1940): 257–71. | article/Roe, Ann G./1940/Greek Games/Antiquity/14(55)/257–71
          Ann Roe, A History of Cards (Oxford: Zed Press, 1990), 12. | unparsed
          Nemo. 1590. Ludi. Trans. H. Roe. (1878). Calcutta: Zed. | unparsed/Nemo/1590
          Roe, A. 1953. A board. J. Egypt. Archaeol. 39: 60–75. | unparsed/Roe, A./1953
          Roe, A. 2003. A Town. Ministry of Play. Research Centre. | unparsed/Roe, A./2003
          See the leaflet of 1900, in the drawer | unparsed
          """)
  void aCitationIsSplitOrElseLeftWhole(String citation, String expected) {
    assertThat(parts(Citations.parse(citation))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Roe, W., A.-E. Poe-Doe and A. de Wit. | Roe, W. + Poe-Doe, A.-E. + de Wit, A.
          van der Roe, A, B. Poe, And C. Doe    | van der Roe, A. + Poe, B. + Doe, C.
          Roe, Ann & Poe, C., Jr.               | Roe, Ann + Poe, C., Jr.
          Roe, A. and C. Poe Jr.                | Roe, A. + Poe, C., Jr.
          Roe W, Poe-Doe AE, de Wit A.          | Roe, W. + Poe-Doe, A.E. + de Wit, A.
          Roe, A. et al.                        | Roe, A. + et al.
          Nowhere, Earl of and H. Poe           | Nowhere, Earl of + Poe, H.
          Ministry of Games and Sport           | Ministry of Games and Sport
          """)
  void namesArePeopleOneByOne(String typed, String expected) {
    assertThat(Names.split(typed).stream().map(name -> name.inverted()).collect(joining(" + ")))
        .isEqualTo(expected);
  }

  @Test
  void aLabelKeepsCoauthorsALetterAndAnAccent() {
    assertThat(
            Stream.of(
                    "Roe, A. and C. Poe. 1996a. Ägyptische Spiele. Berlin: Zed.",
                    "Roe, A., B. Doe and C. Poe. 1996. Ägyptische Spiele. Nobody Knows. What This"
                        + " Is.",
                    "Nemo. De Ludis.")
                .map(citation -> Citations.parse(citation).label()))
        .containsExactly(
            "Roe and Poe 1996a, Ägyptische Spiele",
            "Roe et al. 1996, Ägyptische Spiele. Nobody Knows. What …",
            "Nemo, De Ludis");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Roe, A. and C. Poe. 1896. X. Rome: Y. | A board. Roe and Poe 1896: 42, pl. XLIII.2. 3x10 holes. | 42, pl. XLIII.2
          Roe, A. and C. Poe. 1896. X. Rome: Y. | Roe & Poe 1896: 87, 100; Doe 1896: 5. | 87, 100
          Roe, A., B. Doe and C. Poe. 1896. X. Rome: Y. | (Roe et al. 1896:174-175) | 174-175
          Roe, A. 1926a. X. Rome: Y.  | Roe 1926: 5; Roe 1926a: 146-147. | 146-147
          Roe, A. 1926. X. Rome: Y.   | Roe 1926: 5; 1926a: 146-147. | 5
          Roe, A. 1926a. X. Rome: Y.  | Roe 1926: 5. | 5
          Roe, A. 1926a. X. Rome: Y.  | Roe 1926b: 5. |
          Roe, A. 1926. X. Rome: Y.   | Roe 1927: 5. |
          Poe, C. 1896. X. Rome: Y.   | Roe and Poe 1896: 42. |
          de Wit, A. 2019. X. Rome: Y. | De Wit 2019: fig. 2, no. 9. | fig. 2, no. 9
          Schädel, A. 2019. X. Rome: Y. | Schadle 2019, pp. 16-17, Roe 1900: 3 | pp. 16-17
          Nemo. De Ludis.             | Nemo, De Ludis III.356-60: some verses | III.356-60
          """)
  void pagesAreReadFromTheText(String citation, String text, String pages) {
    Source source = Citations.parse(citation);
    assertThat(Mentions.locators(source, new Mentions(List.of(source)).in(text))).isEqualTo(pages);
  }

  @Test
  void twoWorksOfOneYearAreToldApartByTheirPagesOrNotAtAll() {
    Source book = Citations.parse("Roe, A. 1895. Games. Rome: Y.");
    Source article = Citations.parse("Roe, A. 1895. 'Dice.' Annual Report: 495–537.");
    Source another = Citations.parse("Roe, A. 1895. Toys. Rome: Y.");
    String text = "Roe 1895: 79-81; 1895a: 499-504.";
    assertThat(
            new Mentions(List.of(article, book))
                .in(text).stream().map(it -> it.source().title + " " + it.locator()))
        .containsExactly("Games 79-81", "Dice 499-504");
    assertThat(new Mentions(List.of(another, book)).in(text)).isEmpty();
  }
}
