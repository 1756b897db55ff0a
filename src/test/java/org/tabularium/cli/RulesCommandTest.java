package org.tabularium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.selfplay.Comparison;
import org.tabularium.text.BundledData;

class RulesCommandTest {
  private final StringWriter printed = new StringWriter();

  private int run(String... arguments) {
    var writer = new PrintWriter(printed, true);
    return Main.commandLine().setOut(writer).setErr(writer).execute(arguments);
  }

  @Test
  void checkDrawsTheBoardUnderTheChosenOptions() {
    assertThat(run("rules", "check", "rongmei-naga-hunt-game", "-o", "tigers=2")).isZero();
    assertThat(printed.toString())
        .startsWith(
            """
            3  .  .  X  .  .
            2  .  O5 .  O5 .
            1  .  .  X  .  .
               a  b  c  d  e
            """)
        .contains("a1 b2 c3", "Quotations found in their records: 3", "is valid");
  }

  @Test
  void checkNamesTheFileAndLineOfAMistake(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("mine.yaml"), "\uFEFFid: mine\r\nnmae: Mine\r\n");
    assertThat(run("rules", "check", file.toString())).isEqualTo(1);
    assertThat(printed.toString())
        .contains(file + ":2: unknown key \"nmae\"; did you mean \"name\"?");
  }

  @Test
  void fingerprintTakesTheWordsOutOfAFileAndPutsThemBack(@TempDir Path folder) throws IOException {
    String yaml = BundledData.text("rulesets/jum-ping.yaml") + "# My own comment\n";
    String words = "regresar al mismo punto de partida";
    Path file = Files.writeString(folder.resolve("mine.yaml"), yaml);

    assertThat(run("rules", "fingerprint", "--write", file.toString())).isZero();
    assertThat(run("rules", "fingerprint", "--words", words)).isZero();
    assertThat(Files.readString(file))
        .doesNotContain(words)
        .endsWith("# My own comment\n")
        .contains("transcription: " + printed.toString().lines().toList().get(1));

    assertThat(run("rules", "fingerprint", "--write", "--reverse", file.toString())).isZero();
    assertThat(Files.readString(file)).contains(words).doesNotContain("hash:");
  }

  @Test
  void fingerprintWritesNothingWhereAQuotationIsWrong(@TempDir Path folder) throws IOException {
    String yaml = BundledData.text("rulesets/jum-ping.yaml");
    Path right = Files.writeString(folder.resolve("right.yaml"), yaml);
    Path wrong =
        Files.writeString(folder.resolve("wrong.yaml"), yaml.replace("mismo punto", "otro punto"));
    assertThat(run("rules", "fingerprint", "--write", right.toString(), wrong.toString()))
        .isEqualTo(1);
    assertThat(printed.toString()).contains(wrong + ":122:");
    assertThat(Files.readString(right)).isEqualTo(yaml);
  }

  @Test
  void benchEndsWithItsRate() {
    assertThat(run("rules", "bench", "mylna", "--seconds", "1")).isZero();
    assertThat(printed.toString().lines()).last().asString().matches("[1-9]\\d* turns/s");
  }

  @Test
  void compareGivesATableFlagsEndingsAndItsCaveat() {
    assertThat(run("rules compare rongmei-naga-hunt-game --vary tigers --games 40".split(" ", -1)))
        .isZero();
    assertThat(printed.toString())
        .containsPattern("\ntigers=2 +\\d+% \\(\\d+–\\d+\\) +\\d+% \\(")
        .contains(
            "tigers=1 (Chosen for play)",
            "Over at once: ",
            "Win for Tigers: People down to 7 men",
            "not whether it is the historical one");
  }

  @Test
  void compareSetsAGamesRivalRulesetsSideBySide() {
    assertThat(run("rules compare royal-game-of-ur --games 20 --effort 2000".split(" ", -1)))
        .isZero();
    assertThat(printed.toString())
        .contains("First player wins", "Wins over random play", "Skill counts")
        .containsPattern(
            "\nroyal-game-of-ur-finkel +\\d+ \\(.*\nroyal-game-of-ur-murray +\\d+ \\(");
  }

  @Test
  void checkListsARacesRoutesMarksAndOdds() {
    assertThat(run("rules", "check", "58-holes")).isZero();
    assertThat(printed.toString())
        .contains("Route of X: b1 b2 b3", "Marked: a20 sends a piece to a6", "Throw 2: 6 in 16");
  }

  @Test
  void compareAsJsonPrintsNothingElse() {
    assertThat(run("rules compare tapatan --games 3 --seed -5 --json".split(" ", -1))).isZero();
    assertThat(Comparison.read(printed.toString()).json()).isEqualTo(printed.toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          check bagchal                         | 1 | did you mean "baghchal"?
          check missing.yaml                    | 1 | missing.yaml: cannot be read: no such file
          perft tapatan --depth 1 -o fly=yes    | 1 | unknown option "fly"
          perft tapatan --depth 0               | 2 | --depth must be from 1
          publish tapatan                       | 2 | name the archive with --home
          bench tapatan --seconds 0             | 2 | --seconds must be from 1
          compare jum-ping --vary captrue       | 1 | did you mean "capture"?
          compare tapatan --vary fly            | 1 | it has no options to vary
          compare jum-ping -o waist=none        | 1 | unknown waist value "none"
          compare tapatan --games 0             | 2 | --games must be from 1
          compare tapatan --json --csv          | 2 | not both
          compare tapatan --games 1 --csv       | 0 | tapatan,1,default,,1,1,Light,
          compare pachisi --games 2 --effort 1000 | 0 | Wins for White and Red
          compare senet-bell --rivals --games 1 --effort 1000 --csv | 0 | senet-piccione,1,"Senet (Piccione)",1,
          compare tapatan mylna --games 1 --json | 0 | "winsOverRandom"
          compare senet --vary throws           | 2 | need a single ruleset
          perft senet-piccione --depth 2        | 0 | 2 6
          strength tapatan --level 2 --games 2  | 0 | Dark:
          """)
  void eachCommandSaysWhatHappened(String arguments, int status, String message) {
    assertThat(run(("rules " + arguments).split(" ", -1))).isEqualTo(status);
    assertThat(printed.toString()).contains(message);
  }
}
