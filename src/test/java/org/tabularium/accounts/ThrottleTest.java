package org.tabularium.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThrottleTest {
  private Instant now = Instant.EPOCH;
  private final Throttle throttle = new Throttle(() -> now);

  @Test
  void guessesBarOneAddressForAWhileAndNotTheOwnerElsewhere() {
    IntStream.range(0, Throttle.MOST_FOR_NAME_AT_ADDRESS)
        .forEach(i -> throttle.failed("ada", "stranger"));
    assertThat(
            List.of(
                throttle.bars("ada", "stranger"),
                throttle.bars("ada", "home"),
                throttle.bars("bo", "stranger")))
        .containsExactly(true, false, false);
    now = now.plus(Throttle.WINDOW).plusSeconds(1);
    assertThat(throttle.bars("ada", "stranger")).isFalse();
  }

  @Test
  void guessesSpreadOverNamesOrAddressesAreBarredToo() {
    IntStream.range(0, 100)
        .forEach(
            i -> {
              throttle.failed("name " + i, "stranger");
              throttle.failed("ada", "address " + i);
            });
    assertThat(
            List.of(
                throttle.bars("bo", "stranger"),
                throttle.bars("ada", "home"),
                throttle.bars("bo", "home")))
        .containsExactly(true, true, false);
  }
}
