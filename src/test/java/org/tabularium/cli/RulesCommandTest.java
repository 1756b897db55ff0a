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
          strength tapatan --level 2 --games 2  | 0 | Dark:
          """)
  void eachCommandSaysWhatHappened(String arguments, int status, String message) {
    assertThat(run(("rules " + arguments).split(" ", -1))).isEqualTo(status);
    assertThat(printed.toString()).contains(message);
  }
}
