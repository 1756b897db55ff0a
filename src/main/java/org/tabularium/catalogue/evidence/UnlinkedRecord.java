package org.tabularium.catalogue.evidence;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record as somebody gives it, before its names are tied to the catalogue's games and sources.
 */
public class UnlinkedRecord {
  /** A game by name, and by a surer key where the file has one. */
  public record GameName(String name, @Nullable Integer dlpId, @Nullable String slug) {
    public static GameName of(String name) {
      return new GameName(name, null, null);
    }
  }

  /** {@code id} is the source's id in the archive that the file came from. */
  public record Cited(
      String citation, @Nullable String pages, @Nullable String url, @Nullable String id) {
    public static Cited of(String citation) {
      return new Cited(citation, null, null, null);
    }
  }

  public Evidence evidence = new Evidence();
  public final List<GameName> games = new ArrayList<>();
  public final List<Cited> sources = new ArrayList<>();
}
