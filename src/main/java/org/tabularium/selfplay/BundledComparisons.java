package org.tabularium.selfplay;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tabularium.text.BundledData;

/** The runs that ship under {@code data/comparisons/}, in files named {@code ID.vN.RUN.json}. */
public final class BundledComparisons {
  private static final String FIRST = "standard";

  private record Named(String run, Comparison comparison) {}

  private static final List<Named> ALL =
      BundledData.list("comparisons").stream()
          .map(path -> new Named(path.split("\\.", -1)[2], Comparison.read(BundledData.text(path))))
          .sorted(Comparator.comparing(named -> !named.run().equals(FIRST)))
          .toList();

  private BundledComparisons() {}

  /**
   * By name, the runs of the ruleset file with this digest. A version's number would not do, since
   * a curator's own version may have taken it.
   */
  public static Map<String, Comparison> of(String sha256) {
    Map<String, Comparison> runs = new LinkedHashMap<>();
    ALL.stream()
        .filter(named -> named.comparison().sha256().equals(sha256))
        .forEach(named -> runs.put(named.run(), named.comparison()));
    return runs;
  }
}
