package org.tabularium.search;

/** A way of narrowing a search that comes with counts. */
public enum Facet {
  REGION("region", "Region"),
  GAME_TYPE("gameType", "Game type"),
  TYPE("type", "Evidence type"),
  GAME("game", "Game"),
  LANGUAGE("language", "Language of transcription"),
  SOURCE("source", "Source");

  /** Parts a value from its label in the index, so that counting needs no database. */
  static final char SEPARATOR = '\u001F';

  private final String parameter;
  private final String label;

  Facet(String parameter, String label) {
    this.parameter = parameter;
    this.label = label;
  }

  public String parameter() {
    return parameter;
  }

  public String label() {
    return label;
  }

  String countField() {
    return parameter + ".counts";
  }
}
