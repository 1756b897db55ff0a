package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.text.BundledData;
import org.tabularium.text.Refusal;

/** The timeouts are there to turn a hang into a failure. They measure nothing. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedInputTest {
  private static final List<String> SPLINTERS =
      List.of(
          "",
          "",
          "\n",
          "\n-\n",
          "\nId ",
          "\nConfidence\n",
          " Confidence 9 ",
          "99999999999",
          "\"",
          "'",
          "\\",
          ",",
          ";",
          "(",
          ")",
          "{",
          "]",
          "<",
          "</div>",
          "\0",
          "é",
          "\nTitle\n",
          "null",
          "/*",
          " ".repeat(3000),
          "(".repeat(3000));

  static Stream<String> samples() {
    return Stream.of(
            BundledData.list("sources").stream().map(BundledData::text),
            DlpListingTest.everyLayoutGivesTheSameRecord(),
            OmekaPageTest.everyLayoutGivesTheSameRecord(),
            Stream.of(
                DlpDumpTest.DUMP, TableTest.CLEAN, RecordLinesTest.LINE + RecordLinesTest.LINE))
        .flatMap(texts -> texts);
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("samples")
  void damageGivesRecordsOrAMessageAndNeverACrash(String sample) {
    var random = new SplittableRandom(sample.length());
    for (int trial = 0; trial < 150; trial++) {
      var text = new StringBuilder(sample);
      for (int cut = random.nextInt(1, 4); cut > 0 && !text.isEmpty(); cut--) {
        int from = random.nextInt(text.length());
        text.replace(
            from,
            from + random.nextInt(random.nextInt(8) == 0 ? 400 : 12),
            SPLINTERS.get(random.nextInt(SPLINTERS.size())));
      }
      assertAnswered(
          text.toString().getBytes(random.nextInt(4) == 0 ? StandardCharsets.ISO_8859_1 : UTF_8));
    }
  }

  @Test
  void aDamagedZipOrWorkbookGivesAMessage() throws IOException {
    var random = new SplittableRandom(1911);
    byte[] table = TableTest.CLEAN.getBytes(UTF_8);
    for (byte[] packed :
        List.of(
            Packing.zip("a.csv", table),
            Packing.gzip(table),
            Packing.workbook(book -> TableTest.fill(book.newWorksheet("A"))))) {
      for (int trial = 0; trial < 100; trial++) {
        byte[] damaged = packed.clone();
        damaged[random.nextInt(damaged.length)] ^= (byte) random.nextInt(1, 256);
        assertAnswered(damaged);
        assertRefused(Arrays.copyOf(packed, random.nextInt(4, packed.length)), "cut short");
      }
    }
  }

  @Test
  void whatIsPastALimitIsRefusedByName() throws IOException {
    assertRefused(Packing.zip("a.csv", new byte[70 << 20]), "unzipped, it is larger than 64 MB");
    assertRefused(Packing.gzip(new byte[70 << 20]), "unzipped, it is larger than 64 MB");
    assertRefused(Packing.zip("a.zip", Packing.gzip(new byte[1])), "a zip inside a zip");
    assertRefused(
        ("id,title\n1," + "x".repeat(9_000_000)).getBytes(UTF_8),
        "longer than 8,000,000 characters");
    assertRefused(("[{\"o:id\": " + "[".repeat(200)).getBytes(UTF_8), "nested more than 100 deep");
    assertRefused(
        ("<html><body>" + "<div>".repeat(50_000)).getBytes(UTF_8), "nested more than 100 deep");
    assertRefused(
        new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13, 0, 0, 1, 0},
        "not a text file");
  }

  @Test
  void aSmallWorkbookThatWouldFillMemoryIsRefused() throws IOException {
    String shared = "x".repeat(900_000);
    assertRefused(
        Packing.workbook(book -> book.newWorksheet("A").inlineString(0, 0, shared.repeat(10))),
        "longer than 8,000,000 characters");
    assertRefused(
        Packing.workbook(book -> book.newWorksheet("A").value(0, 0, shared.repeat(10))),
        "longer than 8,000,000 characters");
    for (int columns : List.of(1, 100)) {
      assertRefused(
          Packing.workbook(
              book -> {
                var sheet = book.newWorksheet("A");
                IntStream.range(0, 100)
                    .forEach(cell -> sheet.value(cell / columns, cell % columns, shared));
              }),
          columns == 1 ? "more than 64 MB of text" : "longer than 8,000,000 characters");
    }
  }

  private static void assertRefused(byte[] file, String cause) {
    assertThatThrownBy(() -> Findings.read(file, ReadOptions.DEFAULTS))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  private static void assertAnswered(byte[] file) {
    try {
      Findings found = Findings.read(file, ReadOptions.DEFAULTS);
      assertThat(found.records.size() + found.problems.size())
          .as(() -> new String(file, UTF_8))
          .isPositive();
    } catch (Refusal refused) {
      assertThat(refused.reason()).isNotBlank().doesNotContain("Exception");
    }
  }
}
