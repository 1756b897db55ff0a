package org.tabularium.ingest.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Evidence;

/** A record as a file gives it, before its names are tied to the catalogue's games and sources. */
public final class Incoming {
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

  /** Where it begins, from 1. */
  public final int line;

  /** Its part of the file, unchanged. */
  public final String text;

  public final Evidence evidence = new Evidence();
  public final List<GameName> games = new ArrayList<>();
  public final List<Cited> sources = new ArrayList<>();

  /** What the source marks private. It is in {@link #text}, and not in {@link #evidence}. */
  public final List<String> privateValues = new ArrayList<>();

  /** See {@link Evidence.Credit#table}. */
  public @Nullable String table;

  /** Whether an archive exported it. If it changes nothing, it is no new text to keep. */
  public boolean echo;

  public Incoming(int line, String text) {
    this.line = line;
    this.text = text;
  }
}
