package org.tabularium.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class FingerprintTest {
  private static final List<String> WORDS =
      List.of("a", "tiger", "Aa", "BB", "año", "虎", "𓏠", "hops.", "\"");
  private static final List<String> SPACES = List.of(" ", "  ", "\n", "\r\n", "\t", "\u00a0");

  private final Random random = new Random(1);

  private String words(int count) {
    return random
        .ints(count, 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" "));
  }

  /** The value is from sha256sum and a sum worked apart, since stored rulesets depend on it. */
  @Test
  void itsFormIsFixed() {
    assertThat(Fingerprint.of("A tiger hops.")).isEqualTo(new Fingerprint(11, "c5c61b6a57d21059"));
  }

  @Test
  void aPassageIsFoundWhateverItsSpacingAndWhateverSurroundsIt() {
    for (int i = 0; i < 500; i++) {
      String passage = words(1 + random.nextInt(12));
      String respaced = passage.replace(" ", SPACES.get(random.nextInt(SPACES.size())));
      String text = words(random.nextInt(40)) + " " + respaced + words(random.nextInt(40));
      assertThat(Fingerprint.of(passage).findIn(text))
          .as(text)
          .hasValueSatisfying(
              found ->
                  assertThat(Words.squeeze(found.in(text))).isEqualToIgnoringWhitespace(passage));
    }
  }

  @Test
  void otherWordsAreNotTakenForItEvenWhereTheSumIsTheSame() {
    assertThat(Fingerprint.of("Aa hops").findIn("BB hops, aa hops, Aa hop")).isEmpty();
  }

  @Test
  void aPassagePastTheLimitIsRefused() {
    assertThatThrownBy(() -> Fingerprint.of("a".repeat(2001))).hasMessageContaining("at most 2000");
  }
}
