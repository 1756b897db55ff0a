package org.tabularium.search.index;

/** A way of narrowing a search that comes with counts. */
public enum Facet {
  REGION("region", "Region"),
  GAME_TYPE("gameType", "Game type"),
  PERIOD("period", "Years"),
  UNCERTAINTY("uncertainty", "Reasons for uncertainty"),
  TYPE("type", "Evidence type"),
  GAME("game", "Game"),
  SOURCE("source", "Source"),
  LANGUAGE("language", "Language"),
  SOCIAL("social", "Social context"),
  /** A record has its own figure. A filter or a count takes in that figure and all above it. */
  CONFIDENCE("minConfidence", "Confidence"),
  PLAYABLE("playable", "Playable");

  public final String parameter;
  public final String label;

  Facet(String parameter, String label) {
    this.parameter = parameter;
    this.label = label;
  }

  /** Its place in a set of facets that is held as an int. */
  @SuppressWarnings("EnumOrdinal") // The bits are never stored.
  public int bit() {
    return 1 << ordinal();
  }
}
