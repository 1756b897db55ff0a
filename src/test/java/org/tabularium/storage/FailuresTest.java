package org.tabularium.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FailuresTest {
  @Test
  void aCauseIsFoundHoweverItIsWrapped() {
    var commit = new IllegalStateException("Could not commit");
    commit.addSuppressed(new SQLException("could not extend file", "53100"));
    assertThat(
            Stream.of(commit, new UncheckedIOException(new IOException("File too large")))
                .map(Failures::explain))
        .allMatch(
            sentence -> sentence.matches("The disk is full.*nothing was changed; make room.*"));
    assertThat(Failures.explain(new RuntimeException(new SQLException("gone", "08006"))))
        .contains("not answering", "nothing was changed");
    assertThat(Failures.explain(new CompletionException(new OutOfMemoryError()))).contains("-Xmx");
    assertThat(Failures.known(new IllegalStateException("file too large"))).isEmpty();
  }
}
