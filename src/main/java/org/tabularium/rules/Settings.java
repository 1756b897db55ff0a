package org.tabularium.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the clauses say of the whole game. A limit of 0 means that there is none. */
public final class Settings {
  public final Board board;
  public final List<SideSettings> sides;
  public final Map<Integer, Integer> numbers = new HashMap<>();
  public int first;
  public int repetitions;
  public int passes;
  public int quietTurns;
  public boolean advanceBreaksQuiet;
  public boolean deadlockIsScored;

  public Settings(Board board, List<Side> sides) {
    this.board = board;
    this.sides = sides.stream().map(SideSettings::new).toList();
  }
}
