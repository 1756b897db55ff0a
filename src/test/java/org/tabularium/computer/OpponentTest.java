package org.tabularium.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabularium.play.Level;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Busy;

class OpponentTest {
  @Test
  void aCrowdWaitsItsTurnAndBeyondTheQueueIsTurnedAway() {
    var opponent = new Opponent();
    Variant variant = Games.variant("jum-ping");
    List<Match> crowd = Stream.generate(() -> Games.start(variant)).limit(2000).toList();
    List<CompletionStage<Integer>> answers = new ArrayList<>();
    try {
      assertThatThrownBy(
              () -> crowd.forEach(match -> answers.add(opponent.choose(match, Level.HARD))))
          .isInstanceOf(Busy.class);
      assertThat(answers).hasSizeGreaterThan(100);
      assertThat(answers.get(0).toCompletableFuture().join()).isBetween(0, 23);
    } finally {
      opponent.stop(null);
    }
  }
}
