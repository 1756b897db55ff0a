package org.tabularium.rules.sowing;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tabularium.rules.statement.Statement;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/**
 * One way to play a turn of the opening: seeds are shifted, and then perhaps sown.
 *
 * @param turns for how many of the side's first turns it is on offer
 * @param chosen the hole by which it is chosen, or NOWHERE
 * @param lift a hole whose seeds are then sown, with any in the hand; or NOWHERE
 * @param sowInto the hole where the seeds in the hand begin to be sown; or NOWHERE
 * @param extra how many enemy holes the side then empties, at its choice
 */
record Preparation(int turns, int chosen, List<Shift> shifts, int lift, int sowInto, int extra) {
  static final int HAND = -1;
  private static final int MOST_SHIFTS = 400;

  /** At most so many seeds go from a hole or store to another, or to the {@link #HAND}. */
  record Shift(int from, int to, int most) {}

  /** {@code route} says which hole is next. */
  static List<Preparation> read(Holes holes, Route route, Statement statement) {
    List<Preparation> ways = new ArrayList<>();
    for (Node way : statement.value().list()) {
      way.only("turns", "choose", "shift", "lift", "sow-into", "extra");
      var reader = new Reader(holes, route, statement, way);
      way.find("choose")
          .ifPresentOrElse(
              among -> {
                boolean[] area = holes.area(statement, among.words(), among);
                IntStream.of(holes.matching(hole -> area[hole]))
                    .forEach(hole -> ways.add(reader.read(hole)));
              },
              () -> ways.add(reader.read(NOWHERE)));
      if (ways.size() > holes.count) {
        throw way.mistake("there are more ways to prepare than there are holes");
      }
    }
    return ways;
  }

  boolean isOpen(SowingState state) {
    return state.turn(state.toMove) <= turns
        && state.seeds[shifts.isEmpty() ? lift : shifts.get(0).from] > 0;
  }

  private record Reader(Holes holes, Route route, Statement statement, Node way) {
    Preparation read(int chosen) {
      List<Shift> shifts = new ArrayList<>();
      for (Node shift : way.find("shift").map(Node::list).orElse(List.of())) {
        Node to = shift.only("from", "to", "each").get("to");
        int most = shift.find("each").map(each -> each.integer(1, 99)).orElse(Integer.MAX_VALUE);
        for (int from : places(shift.get("from"), chosen, NOWHERE)) {
          places(to, chosen, from).forEach(place -> shifts.add(new Shift(from, place, most)));
          if (shifts.size() > MOST_SHIFTS) {
            throw shift.mistake("a turn may have at most " + MOST_SHIFTS + " shifts");
          }
        }
      }
      if (shifts.isEmpty() && way.find("lift").isEmpty()) {
        throw way.mistake("say which seeds to shift or lift");
      }
      var read =
          new Preparation(
              way.find("turns").map(turns -> turns.integer(1, 120)).orElse(1),
              chosen,
              shifts,
              hole("lift"),
              hole("sow-into"),
              way.find("extra").map(extra -> extra.integer(1, 6)).orElse(0));
      if (read.lift == NOWHERE
          && shifts.stream().anyMatch(shift -> shift.to == HAND) == (read.sowInto == NOWHERE)) {
        throw way.mistake(
            "seeds that are shifted to the hand need \"lift\" or \"sow-into\", and \"sow-into\""
                + " needs seeds in the hand");
      }
      return read;
    }

    /** {@code from} is NOWHERE while it is itself being read. */
    private List<Integer> places(Node node, int chosen, int from) {
      List<Integer> places = new ArrayList<>();
      for (String word : node.words()) {
        boolean follows = from < holes.count && route.passes(from);
        List<Integer> meant =
            switch (word) {
              case "chosen" -> List.of(chosen);
              case "store" -> List.of(holes.store(statement.side()));
              case "hand" -> List.of(from == NOWHERE ? NOWHERE : HAND);
              case "next", "beyond" ->
                  List.of(follows ? route.at(node.choice(word, Place.class), from) : NOWHERE);
              default -> holes.named(statement, word, node);
            };
        if (meant.contains(NOWHERE)) {
          throw node.mistake(
              Words.quoted(word)
                  + (word.equals("chosen") ? " needs \"choose\"" : " has no meaning here"));
        }
        places.addAll(meant);
      }
      return places;
    }

    private int hole(String key) {
      return way.find(key)
          .map(
              node -> {
                List<Integer> named = holes.named(statement, node);
                if (named.size() != 1 || !route.passes(named.get(0))) {
                  throw node.mistake("name one hole of the side's route");
                }
                return named.get(0);
              })
          .orElse(NOWHERE);
    }
  }
}
