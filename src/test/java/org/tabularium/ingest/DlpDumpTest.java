package org.tabularium.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.text.Refusal;

class DlpDumpTest {
  /** Made up. Its columns are in another order than the real dump's, and it has more of them. */
  static final String DUMP =
      """
      -- MySQL dump
      /*!40101 SET NAMES utf8 */;
      DROP TABLE IF EXISTS `Evidence`;
      CREATE TABLE `Evidence` (`GameId` int(11) NOT NULL, `Id` int, `TypeId` int, `Misc` text COMMENT 'a, b',
        `DateStart` date, `DateStartBC` tinyint(1), `DateEnd` date, `DateEndBC` tinyint(1), `Location` text,
        `Licence` text, PRIMARY KEY (`Id`), KEY `g` (`GameId`));
      INSERT INTO `Evidence` VALUES (9,1,5,'It''s \\"made up\\";\\r\\nDROP TABLE evidence; -- ),(','0100-01-01',1,'0099-12-31',0,' 12° 2\\'45"S, 77° 2\\'45"W','CC0'),
      (9,2,6,NULL,NULL,1,NULL,1,'',NULL),
      (9,3,5);
      INSERT INTO `Other` (`Id`) VALUES ('INSERT INTO `Evidence` VALUES (;');
      INSERT INTO db.`EvidenceTypes` (`Id`, `EvidenceType`) VALUES (5, 'Artifact');
      INSERT IGNORE INTO Games (Name, Id, knownAliases) VALUES ('Sample Game', 9, 'One, Two');
      INSERT INTO `GameRulesets` (`Id`, `GameId`, `Name`, `Rules`) VALUES (1, 9, 'Plain', 'Take turns.');
      INSERT INTO `EvidenceSources` (`SourceId`, `EvidenceId`) VALUES (4, 1);
      INSERT INTO `Sources` (`Id`, `Source`) VALUES (4, 'A  Made-up Book');
      """;

  @Test
  void rowsAreReadByColumnName() {
    Findings found = Findings.read(DUMP);
    Evidence first = found.records.get(0).evidence;
    assertThat(List.of(first.id, first.type, first.date.label(), first.coordinates, first.content))
        .containsExactly(
            "DLP.Evidence.1",
            "Artifact",
            "100 BCE – 99 CE",
            "12° 2'45\"S, 77° 2'45\"W",
            "It's \"made up\";\nDROP TABLE evidence; -- ),(");
    assertThat(first.fields).containsExactly(new Evidence.Field("Licence", "CC0"));
    assertThat(found.citations()).containsExactly("A Made-up Book");
    assertThat(found.games)
        .singleElement()
        .satisfies(
            game -> {
              assertThat(game.aliases()).containsExactly("One", "Two");
              assertThat(game.entry().rulesets())
                  .map(DlpGame.WrittenRuleset::rules)
                  .containsExactly("Take turns.");
            });
  }

  @Test
  void aFaultyRecordIsKeptWithNotesAndAnUnreadableOneIsRejectedAlone() {
    Findings found = Findings.read(DUMP);
    assertThat(found.records.get(1).evidence.dataNotes).containsOnlyKeys("date", "sources", "type");
    assertThat(found.problems)
        .containsExactly("9: the row has 3 values, but Evidence has 10 columns");
  }

  @Test
  void aDumpThatIsCutShortIsRefused() {
    int lastTable = DUMP.indexOf("INSERT INTO `EvidenceSources`");
    // Cut just before an optional table, it is a smaller dump that is whole.
    IntStream.range(DUMP.indexOf("CREATE"), DUMP.length() - 1)
        .filter(end -> end < DUMP.indexOf("One, Two") || end > lastTable)
        .forEach(
            end ->
                assertThatThrownBy(() -> Findings.read(DUMP.substring(0, end)), "at %d", end)
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("cut short"));
  }
}
