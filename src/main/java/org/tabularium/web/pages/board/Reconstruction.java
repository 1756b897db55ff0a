package org.tabularium.web.pages.board;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.format.Basis;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;

/** A ruleset at its default reading, as records and games show it. */
public record Reconstruction(
    String id,
    String name,
    @Nullable String caveat,
    boolean hasOptions,
    Map<Basis, Integer> bases,
    BoardDrawing board) {
  public static Reconstruction of(Ruleset ruleset) {
    Variant variant = ruleset.defaults();
    return new Reconstruction(
        ruleset.id(),
        ruleset.name(),
        ruleset.heading().caveat(),
        !ruleset.options().isEmpty(),
        variant.basisCounts(),
        BoardDrawing.atStart(variant));
  }
}
