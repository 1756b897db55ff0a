package org.tabularium.ingest.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;

/** A record with its place in a file. */
public final class Incoming extends UnlinkedRecord {
  /**
   * An item's number on its site. Two with different numbers are two, whatever identifier they
   * share.
   */
  public record Item(String site, String number) {
    public boolean isOtherThan(Item other) {
      return site.equals(other.site) && !number.equals(other.number);
    }
  }

  /** Null but for an item of Omeka's API. */
  public @Nullable Item item;

  /** Where it begins, from 1. */
  public final int line;

  /** Its part of the file, unchanged. */
  public final String text;

  /** What the source marks private. It is in {@link #text}, and not in {@link #evidence}. */
  public final List<String> privateValues = new ArrayList<>();

  /** The record as it would be if its private values were public. Null where it has none. */
  public @Nullable Evidence withPrivateValues;

  /** Whether it stood in a list inside another object. */
  public boolean wrapped;

  /** See {@link Evidence.Credit#table}. */
  public @Nullable String table;

  /** Whether an archive exported it. If it changes nothing, it is no new text to keep. */
  public boolean echo;

  public Incoming(int line, String text) {
    this.line = line;
    this.text = text;
  }
}
