package org.tabularium.search.index;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateRange;

/** A stretch of years that the filters offer. They are shorter where evidence is thicker. */
public record Era(String slug, String label, int from, int to) {
  public static final Era UNDATED = new Era("undated", "Undated", 0, 0);

  /** The earliest first. */
  public static final List<Era> ALL =
      List.of(
          new Era("before-3000-bce", "Before 3000 BCE", Integer.MIN_VALUE, -3001),
          new Era("3000-2001-bce", "3000–2001 BCE", -3000, -2001),
          new Era("2000-1001-bce", "2000–1001 BCE", -2000, -1001),
          new Era("1000-1-bce", "1000–1 BCE", -1000, -1),
          new Era("1-499", "1–499 CE", 1, 499),
          between(500, 999),
          between(1000, 1499),
          between(1500, 1699),
          between(1700, 1799),
          between(1800, 1899),
          between(1900, 1949),
          new Era("since-1950", "Since 1950", 1950, Integer.MAX_VALUE),
          UNDATED);

  /** An open end reaches into none: "2345 BCE or later" is no evidence for the 1950s. */
  static List<Era> overlapping(@Nullable DateRange date) {
    Years years = Years.of(date);
    return years == null
        ? List.of(UNDATED)
        : ALL.stream()
            .filter(
                era ->
                    !era.equals(UNDATED)
                        && years.firstKnown() <= era.to
                        && years.lastKnown() >= era.from)
            .toList();
  }

  private static Era between(int from, int to) {
    return new Era(from + "-" + to, from + "–" + to, from, to);
  }
}
