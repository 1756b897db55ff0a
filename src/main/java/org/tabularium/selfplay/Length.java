package org.tabularium.selfplay;

import java.util.Arrays;

/**
 * How long games lasted, in turns. Each side's move is one turn.
 *
 * @param low a tenth of the games were no longer than this
 * @param high nine tenths were no longer than this
 */
public record Length(
    double mean, double deviation, int shortest, int low, int median, int high, int longest) {
  static Length of(int[] turns) {
    int[] sorted = Arrays.stream(turns).sorted().toArray();
    double mean = Arrays.stream(sorted).average().orElseThrow();
    double squares = Arrays.stream(sorted).mapToDouble(each -> (each - mean) * (each - mean)).sum();
    return new Length(
        Share.rounded(mean),
        Share.rounded(Math.sqrt(squares / Math.max(1, sorted.length - 1))),
        sorted[0],
        percentile(sorted, 10),
        percentile(sorted, 50),
        percentile(sorted, 90),
        sorted[sorted.length - 1]);
  }

  private static int percentile(int[] sorted, int percent) {
    return sorted[(sorted.length * percent + 99) / 100 - 1];
  }
}
