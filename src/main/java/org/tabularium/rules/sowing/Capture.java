package org.tabularium.rules.sowing;

import java.util.List;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.statement.Statement;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/**
 * A rule that takes seeds, or claims holes, where a seed falls.
 *
 * @param most how many seeds it takes from each hole
 * @param extra how many more enemy holes the side then empties, at its choice
 * @param shares whether the seeds of claimed holes are evened out between them
 * @param lastLap whether the turn ends once the captured seeds are sown, wherever they end
 */
record Capture(
    Condition condition,
    boolean claims,
    List<Place> from,
    int most,
    Run run,
    By by,
    Then then,
    int extra,
    boolean shares,
    boolean optional,
    boolean lastLap,
    Node stated) {
  /** Which other holes are tried in the same way. */
  enum Run {
    NO(""),
    BACKWARD(", and so do those before it"),
    FORWARD(", and so do those after it"),
    BOTH(", and so do those on either side"),
    LAP(", and so does any other of the lap");

    private final String words;

    Run(String words) {
      this.words = words;
    }
  }

  enum By {
    SOWER,
    OWNER
  }

  /** How the turn goes on. */
  enum Then {
    STOP(""),
    AGAIN(", and the side plays again"),
    LIFT(", and the last seed goes on"),
    LIFT_NEXT(", and sowing goes on from the next hole"),
    SOW_ON(", to be sown onward"),
    SOW_FROM_LIFTED(", to be sown from the hole last lifted"),
    SOW_INTO_LIFTED(", to be sown beginning in the hole last lifted");

    private final String words;

    Then(String words) {
      this.words = words;
    }

    /** Whether what is taken is sown, and not stored. */
    boolean sows() {
      return compareTo(SOW_ON) >= 0;
    }
  }

  static Capture read(Holes holes, Statement statement) {
    Node node = statement.value();
    boolean claims = statement.mechanism() == Mechanism.CLAIM;
    String[] keys =
        claims
            ? new String[] {"from", "share"}
            : statement.mechanism() == Mechanism.TAKE_PASSING
                ? new String[] {"by"}
                : new String[] {
                  "from", "most", "run", "by", "then", "extra", "optional", "last-lap"
                };
    var capture =
        new Capture(
            new Condition(holes, statement, node, keys),
            claims,
            node.find("from")
                .map(
                    from ->
                        from.words().stream()
                            .map(word -> from.choice(word, Place.class))
                            .distinct()
                            .toList())
                .orElse(List.of(Place.HOLE)),
            node.find("most").map(most -> most.integer(1, 99)).orElse(Integer.MAX_VALUE),
            node.find("run").map(run -> run.choice(Run.class)).orElse(Run.NO),
            node.find("by").map(by -> by.choice(By.class)).orElse(By.SOWER),
            node.find("then").map(then -> then.choice(Then.class)).orElse(Then.STOP),
            node.find("extra").map(extra -> extra.integer(1, 9)).orElse(0),
            node.find("share").map(Node::flag).orElse(false),
            node.find("optional").map(Node::flag).orElse(false),
            node.find("last-lap").map(Node::flag).orElse(false),
            node);
    if (capture.condition.holds.bits() == 1) {
      throw node.mistake(
          "\"holds\" counts the seed just dropped, so an empty hole is \"holds: 1\"");
    }
    if (holes.rows == 2
        && (capture.from.contains(Place.BEHIND) || node.find(Place.BEHIND.key()).isPresent())) {
      throw node.mistake("a board of two rows has no hole \"behind\" the opposite one");
    }
    if (capture.then.sows() && capture.by == By.OWNER) {
      throw node.mistake("seeds that are sown again cannot go to the hole's owner");
    }
    if (capture.lastLap && !capture.then.sows()) {
      throw node.mistake("\"last-lap\" needs a \"then\" that sows the captured seeds");
    }
    if (capture.then != Then.STOP && capture.extra > 0) {
      throw node.mistake("\"extra\" ends the turn, so it takes no \"then\"");
    }
    if (capture.optional && (capture.then != Then.STOP || capture.run != Run.NO)) {
      throw node.mistake("an optional capture ends the turn, and takes no \"then\" or \"run\"");
    }
    return capture;
  }

  /** Whether it applies where a seed has fallen, and has anything to take. */
  boolean applies(SowingState state, Route route, int hole) {
    return condition.isMet(state, route, hole) && finds(state, route, hole);
  }

  boolean continuesAt(SowingState state, Route route, int hole) {
    return condition.isMetInARun(state, route, hole) && finds(state, route, hole);
  }

  private boolean finds(SowingState state, Route route, int hole) {
    for (int i = 0; i < from.size(); i++) {
      if (available(state, route, i, hole) > 0) {
        return true;
      }
    }
    return false;
  }

  /** What it can take from the {@code i}th of its places. */
  int available(SowingState state, Route route, int i, int hole) {
    Place place = from.get(i);
    return place == Place.SEED
        ? Math.min(1, state.seeds[hole])
        : Math.min(
            most, place == Place.HOLE ? state.seeds[hole] : state.free(route.at(place, hole)));
  }

  /** What it does, for comparing games. */
  String words(String seed) {
    List<String> facts = condition.facts("it");
    return seed
        + " in "
        + condition.where()
        + (facts.isEmpty() ? "" : ", where " + Words.series(facts, "and") + ",")
        + (claims
            ? " claims "
            : (optional ? " may take " : " takes ")
                + (most < Integer.MAX_VALUE ? most + " from " : ""))
        + Words.series(from.stream().map(place -> place.words).toList(), "and")
        + (by == By.OWNER ? " for its owner" : "")
        + (extra > 0 ? ", and " + extra + " more at choice" : "")
        + run.words
        + then.words
        + (lastLap ? " in a last lap" : "");
  }
}
