package org.tabularium.selfplay;

/**
 * How often something happened, with Wilson's 95% interval for how often it would in endless play.
 * All but the count are fractions of 1, to four places.
 */
public record Share(int count, double share, double low, double high) {
  static final double Z_95 = 1.959964;

  static Share of(int count, int total) {
    return new Share(
        count,
        rounded((double) count / total),
        rounded(bound(count, total, -Z_95)),
        rounded(bound(count, total, Z_95)));
  }

  /** Wilson's bound, {@code z} standard errors above the share, or below it for a negative one. */
  static double bound(int count, int total, double z) {
    double spread = Math.sqrt((double) count * (total - count) / total + z * z / 4);
    return (count + z * z / 2 + z * spread) / (total + z * z);
  }

  static double rounded(double value) {
    return Math.round(value * 10_000) / 10_000.0;
  }

  /** "62%". A share that is not quite nothing, or not quite all, never reads as if it were. */
  public static String percent(double share) {
    // Halves go to the even number, so that 48.5 and 51.5 still make 100.
    long whole = (long) Math.rint(Math.round(share * 10_000) / 100.0);
    return whole == 0 && share > 0 ? "<1%" : whole == 100 && share < 1 ? ">99%" : whole + "%";
  }

  /** "62% (52–71)". The interval is rounded outwards. */
  public String withInterval() {
    return percent(share)
        + " ("
        + Math.round(low * 10_000) / 100
        + "–"
        + (Math.round(high * 10_000) + 99) / 100
        + ")";
  }
}
