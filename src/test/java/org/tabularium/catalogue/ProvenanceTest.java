package org.tabularium.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.catalogue.evidence.Evidence;

class ProvenanceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A board, now in the Town Museum, Nowhere JE 273. Roe 1920: 7. | Town Museum, Nowhere, JE 273 | Town Museum, Nowhere, JE 273.
          Pieces from Far Beach. In the Town Museum (1831,11) and Museum of Isles (H.NS 19-29). | Far Beach (no. 1831,11) | Town Museum, 1831,11; Museum of Isles, H.NS 19-29.
          A board from Old Hill S18 in the Town Museum. 3x10 holes. | Old Hill S18 | Town Museum, Old Hill S18.
          A board from a street at Nowhere 287.                      | Nowhere 287 | ''
          Part of Tabula from the Roman fort at Nowhere. Town Museum 1992: 45. | Nowhere | ''
          A board in Room 11 at Structure A13 at Nowhere, Belize.    | Room 11 at Structure A13 at Nowhere | ''
          A board from Nowhere  Roe 1912: pl. CCI.11.                | Nowhere | ''
          A board on the NE platform of the Tower of the Winds.      | Tower of the Winds | ''
          A board in the Town Museum. 3x10 holes.                    |            | ''
          """)
  void anObjectIsKnownByItsSiteAndNumber(String content, String label, String citation) {
    var record = new Evidence();
    record.type = "Artifact";
    record.content = content;
    assertThat(new Provenance(record).label("Tabula")).isEqualTo(label);
    assertThat(new Provenance(record).citation()).isEqualTo(citation);
  }
}
