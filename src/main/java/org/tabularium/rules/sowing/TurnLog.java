package org.tabularium.rules.sowing;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Side;
import org.tabularium.rules.Transfer;
import org.tabularium.text.Words;

/** What happened in one turn, to show and to tell. */
final class TurnLog {
  private static final int MOST_TRANSFERS = 200;
  private static final int MOST_HOLES_NAMED = 6;

  private final SowingRules rules;
  private final int side;
  private final List<Transfer> transfers = new ArrayList<>();
  private final List<String> dropped = new ArrayList<>();
  private final int[] taken = new int[2];
  private final List<Set<String>> takenFrom = List.of(new LinkedHashSet<>(), new LinkedHashSet<>());
  private final List<String> claimed = new ArrayList<>();
  private int laps;
  private boolean endless;
  private String firstStep = "";
  private String firstSource = "";
  private int inHand;
  private int firstLapEnd = NOWHERE;
  private int last = NOWHERE;

  TurnLog(SowingRules rules, int side) {
    this.rules = rules;
    this.side = side;
  }

  void drop(int place) {
    dropped.add(rules.holes.name(place));
    last = place;
    if (--inHand == 0) {
      firstLapEnd = laps++ == 0 ? place : firstLapEnd;
      endDrops();
    }
  }

  /** The whole hand is put into one hole, to be lifted again. */
  void drop(int hole, int count) {
    inHand -= count;
    add(new Transfer(Transfer.Kind.SHIFT, count, null, List.of(rules.holes.name(hole))));
  }

  void move(Transfer.Kind kind, int from, int to, int count) {
    endDrops();
    boolean toHand = to == Preparation.HAND;
    inHand += toHand ? count : 0;
    add(
        new Transfer(
            kind,
            count,
            rules.holes.name(from),
            toHand ? List.of() : List.of(rules.holes.name(to))));
    if (firstStep.isEmpty()) {
      firstSource = spoken(from);
      firstStep =
          kind == Transfer.Kind.LIFT
              ? "sows " + spoken(from)
              : "moves "
                  + rules.sides().get(side).count(count)
                  + " from "
                  + spoken(from)
                  + " to "
                  + (toHand ? "the hand" : spoken(to));
    }
    if (kind == Transfer.Kind.TAKE) {
      int taker = toHand ? side : to - rules.holes.count;
      taken[taker] += count;
      takenFrom.get(taker).add(rules.holes.name(from));
    }
  }

  void cutOff() {
    endless = true;
  }

  void claim(int hole) {
    claimed.add(rules.holes.name(hole));
  }

  private void endDrops() {
    if (!dropped.isEmpty()) {
      add(new Transfer(Transfer.Kind.SOW, dropped.size(), null, List.copyOf(dropped)));
    }
    dropped.clear();
  }

  private void add(Transfer transfer) {
    if (transfers.size() < MOST_TRANSFERS) {
      transfers.add(transfer);
    }
  }

  /** Only the beginning of a very long relay. */
  List<Transfer> transfers() {
    return transfers;
  }

  /** Where the last seed of the first lap falls, or null. */
  @Nullable String firstLapEnd() {
    return firstLapEnd == NOWHERE ? null : rules.holes.name(firstLapEnd);
  }

  @Nullable String firstCapture() {
    return takenFrom.get(side).stream().findFirst().orElse(null);
  }

  /** "the last seed falls in c2; South takes 5 seeds from c2 and d2". */
  List<String> events(boolean pauses) {
    List<String> events = new ArrayList<>();
    if (laps > 0) {
      events.add(
          (laps > 1
                  ? "the first lap ends in "
                  : "the last " + rules.sides().get(side).piece() + " falls in ")
              + spoken(firstLapEnd));
    }
    if (laps > 1) {
      events.add(
          "after "
              + laps
              + " laps "
              + (endless
                  ? "the sowing, which would never end, is stopped"
                  : pauses ? "the sowing waits for a choice" : "the sowing ends")
              + " in "
              + spoken(last));
    }
    for (int taker : new int[] {side, 1 - side}) {
      Set<String> from = takenFrom.get(taker);
      Side named = rules.sides().get(taker);
      if (taken[taker] > 0) {
        events.add(
            named.name()
                + " takes "
                + named.count(taken[taker])
                + " from "
                + (from.size() > MOST_HOLES_NAMED
                    ? from.size() + " holes"
                    : Words.series(from, "and")));
      }
    }
    if (!claimed.isEmpty()) {
      events.add(rules.sides().get(side).name() + " claims " + Words.series(claimed, "and"));
    }
    return events;
  }

  /** The hole or store that seeds first left. */
  String firstSource() {
    return firstSource;
  }

  /** "moves 4 seeds from b1 to c1", or "sows b1". */
  String firstStep() {
    return firstStep;
  }

  private String spoken(int place) {
    return place < rules.holes.count ? rules.holes.name(place) : "the store";
  }
}
