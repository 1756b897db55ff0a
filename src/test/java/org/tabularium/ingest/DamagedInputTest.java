package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.text.BundledData;

class DamagedInputTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void encodingAndLineEndsMakeNoDifference(String encoding) {
    byte[] saved = "un cajón\u00A0vacío\r\n“dos”\r\n".getBytes(Charset.forName(encoding));
    assertThat(TextFile.of("page.txt", saved).lines()).containsExactly("un cajón vacío", "“dos”");
  }

  @Test
  void anotherAlphabetIsRefusedAndNotMisread() {
    assertThatThrownBy(
            () -> TextFile.of("page.txt", "Шахматы".getBytes(Charset.forName("windows-1251"))))
        .hasMessageContaining("save it as UTF-8");
  }

  @Test
  void damageGivesARecordOrAMessageAndNeverACrash() {
    var random = new SplittableRandom(1967);
    for (String path : BundledData.list("sources")) {
      for (int trial = 0; trial < 400; trial++) {
        var text = new StringBuilder(BundledData.text(path));
        for (int cut = random.nextInt(1, 5); cut > 0; cut--) {
          int from = random.nextInt(text.length());
          text.replace(
              from,
              from + random.nextInt(80),
              List.of("", "\n", "\n-\n", "\nId ", "\nConfidence\n", "99999999999", "\"")
                  .get(random.nextInt(7)));
        }
        TextFile file = TextFile.of("damaged.txt", text.toString().getBytes(UTF_8));
        Stream.of(new DlpListing(), new OmekaPage())
            .filter(format -> format.recognises(file))
            .forEach(
                format -> {
                  Findings found = Findings.read(format, text.toString());
                  assertThat(found.records.size() + found.problems.size()).isPositive();
                });
      }
    }
  }
}
