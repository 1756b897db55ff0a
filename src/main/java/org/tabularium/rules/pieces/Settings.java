package org.tabularium.rules.pieces;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tabularium.rules.Board;
import org.tabularium.rules.Side;

/** What the clauses say of the whole game. A limit of 0 means that there is none. */
final class Settings {
  final Board board;
  final List<SideSettings> sides;
  final Map<Integer, Integer> numbers = new HashMap<>();
  int first;
  int repetitions;
  int passes;
  int quietTurns;
  boolean advanceBreaksQuiet;
  boolean deadlockIsScored;

  Settings(Board board, List<Side> sides) {
    this.board = board;
    this.sides = sides.stream().map(SideSettings::new).toList();
  }
}
