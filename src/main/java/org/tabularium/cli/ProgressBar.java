package org.tabularium.cli;

import java.io.PrintWriter;
import java.util.Locale;
import org.tabularium.ingest.Progress;
import org.tabularium.text.Words;

/** Draws a long job's progress: redrawn in place on a terminal, and a few lines in a log. */
final class ProgressBar implements Progress {
  private static final int WIDTH = 30;
  private static final int STEPS_IN_A_LOG = 5;

  private final PrintWriter err;
  private final boolean terminal;
  private final String noun;
  private int step;

  ProgressBar(PrintWriter err, boolean terminal, String noun) {
    this.noun = noun;
    this.err = err;
    this.terminal = terminal;
  }

  @Override
  public void reached(double share, int done) {
    int filled = (int) (share * WIDTH);
    String bar =
        String.format(
            Locale.ENGLISH,
            "[%s%s] %3d%%  %s",
            "#".repeat(filled),
            "-".repeat(WIDTH - filled),
            (int) (share * 100),
            Words.count(done, noun));
    if (terminal) {
      err.print("\r" + bar + (share == 1 ? "\n" : ""));
    } else if ((int) (share * STEPS_IN_A_LOG) > step) {
      step = (int) (share * STEPS_IN_A_LOG);
      err.println(bar);
    }
    err.flush();
  }
}
