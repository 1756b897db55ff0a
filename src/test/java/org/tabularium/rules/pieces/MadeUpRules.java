package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.rules.format.Variant;
import org.tabularium.rules.statement.InvalidRuleset;

/** Mixes the keys of the format at random, until they make a game. */
final class MadeUpRules {
  private static final List<String> SIDES = List.of("light", "dark");

  private enum Range {
    SIMPLE,
    SINGLE_MOVES,
    ANY
  }

  private final SplittableRandom random;
  private final String board;
  private final List<String> points;

  /** {@code board} is a list of building blocks, without its brackets. */
  MadeUpRules(String board, long seed) {
    this.random = new SplittableRandom(seed);
    this.board = board;
    List<String> clause = List.of("hand: 1", "blocked: loses", "fly: always");
    this.points = List.copyOf(compile(List.of(clause)).rules().board().names());
  }

  /** A game of steps, short hops and lines. */
  Variant simple() {
    return until(Range.SIMPLE);
  }

  /** A game with any keys at all. */
  Variant any() {
    return until(Range.ANY);
  }

  /** A game in which every move is one step, slide or leap. */
  Variant ofSingleMoves() {
    return until(Range.SINGLE_MOVES);
  }

  private Variant until(Range range) {
    boolean anyKeys = range == Range.ANY;
    boolean single = range == Range.SINGLE_MOVES;
    while (true) {
      List<List<String>> clauses = new ArrayList<>();
      boolean kinds = random.nextInt(3) == 0;
      boolean traps = anyKeys && random.nextInt(8) == 0;
      List<String> free = new ArrayList<>(points);
      for (String side : SIDES) {
        clauses.add(side(side, kinds, range == Range.SIMPLE && !kinds, free));
        clauses.get(clauses.size() - 1).removeIf(key -> single && key.startsWith("unblock"));
        clauses.add(anyKeys ? anyDuties(side, traps) : List.of());
        for (String kind : kinds ? List.of("kind: man", "kind: king") : List.of("")) {
          List<String> keys = new ArrayList<>(List.of("side: " + side, kind));
          keys.addAll(
              single
                  ? singleMover()
                  : traps ? trapper() : anyKeys ? anyPiece() : simplePiece(kinds));
          if (kind.endsWith("man")) {
            maybe(
                keys,
                2,
                "promote: king",
                "promote: {to: king, limit: 2, otherwise: %s}"
                    .formatted(anyKeys ? "lost" : "stays"));
          } else if (range != Range.SIMPLE && kinds) {
            maybe(keys, 2, "royal: capture", "royal: check");
          }
          clauses.add(keys);
        }
      }
      try {
        return compile(clauses);
      } catch (InvalidRuleset keysThatDoNotFit) {
        // Most mixtures are refused, which is part of the test: they must not fail otherwise.
      }
    }
  }

  private List<String> side(String side, boolean kinds, boolean piles, List<String> free) {
    List<String> setup = new ArrayList<>();
    for (int i = Math.min(8, points.size() / 4); i > 0; i--) {
      String point = free.remove(random.nextInt(free.size()));
      setup.add(point + (kinds && i == 1 ? "=king" : piles && random.nextInt(8) == 0 ? "*2" : ""));
    }
    List<String> keys = new ArrayList<>();
    keys.add("side: " + side);
    keys.add(kinds ? "kinds: {man: plain, king: king}" : "");
    keys.add("setup: " + String.join(" ", setup));
    keys.add("lose-with: 0");
    keys.add("blocked: " + pick("passes", "loses"));
    keys.add(
        "line: {length: %s, exactly: %s, while-placing: %s}"
            .formatted(pick("2", "3"), pick("yes", "no"), pick("counts", "ignored", "forbidden")));
    keys.add("protect: " + pick("none", "lines", "lines-unless-all"));
    maybe(keys, 2, "hand: 1", "hand: 2");
    maybe(keys, 6, "win: line");
    maybe(keys, 4, "place: " + somePoints());
    maybe(keys, 4, "compulsory: yes", "compulsory: most");
    maybe(keys, 6, "retreat: to-capture");
    maybe(keys, 4, "unblock: " + somePoints());
    maybe(keys, 6, "hemmed: removed");
    maybe(keys, 8, "safe: " + somePoints());
    return keys;
  }

  private List<String> anyDuties(String side, boolean traps) {
    List<String> keys = new ArrayList<>(List.of("side: " + side));
    maybe(
        keys,
        traps ? 1 : 5,
        traps
            ? "trap: " + pick("instead-of-moving", "before-moving", "always-before-moving")
            : "compulsory: huff");
    maybe(keys, 10, "place-at-once: 2", "refill: 3", "place-first: " + somePoints());
    maybe(keys, 10, "encircle: edge");
    maybe(keys, 20, "repeat: no");
    maybe(keys, 10, "hostile: " + somePoints(), "surround: anywhere");
    return keys;
  }

  private List<String> simplePiece(boolean kinds) {
    List<String> keys = new ArrayList<>();
    keys.add("step: " + pick("any", "any", "forward", "orthogonal", "forward sideways"));
    maybe(keys, 5, "fly: always");
    maybe(keys, 4, kinds ? "" : "stack: yes");
    String capture = pick("none", "hop", "hop", "line");
    keys.add("capture: " + capture);
    maybe(keys, 3, capture.equals("none") ? "" : "decline: yes");
    if (!capture.equals("line")) {
      keys.add("hop: " + (capture.equals("hop") ? pick("enemy", "any") : pick("own", "any")));
      keys.add("chain: " + pick("no", "may-stop", "may-stop", "must-continue"));
      maybe(keys, 3, capture.equals("hop") ? "capture-directions: sideways" : "");
    }
    return keys;
  }

  private List<String> singleMover() {
    List<String> keys = new ArrayList<>();
    keys.add(pick("slide: any", "slide: orthogonal", "slide: {most: 2, directions: forward}"));
    maybe(keys, 3, "step: any", "leap: 1 2");
    maybe(keys, 3, "barred: " + somePoints(), "impassable: " + somePoints());
    keys.add("capture: " + pick("onto", "onto", "custodial", "onto intervention"));
    return keys;
  }

  private List<String> trapper() {
    return List.of("step: any", "capture: custodial", "hop: own trapped", "chain: may-stop");
  }

  private List<String> anyPiece() {
    List<String> keys = new ArrayList<>();
    keys.add(pick("step: any", "step: forward", "slide: any", "slide: {most: 2}", "leap: 1 2"));
    maybe(keys, 4, "barred: " + somePoints(), "impassable: " + somePoints());
    maybe(keys, 8, "from-contact: " + somePoints());
    maybe(keys, 12, "take-most: yes");
    String capture =
        pick(
            "hop",
            "hop",
            "onto",
            "onto",
            "landing",
            "custodial",
            "custodial intervention",
            "approach withdrawal",
            "hop line",
            "onto line",
            "hop custodial");
    keys.add("capture: " + capture);
    if (capture.contains("hop") || capture.equals("landing") || random.nextInt(6) == 0) {
      keys.add("hop: " + pick("enemy", "enemy", "any"));
      maybe(keys, 3, "long-hop: yes", "long-hop: before");
      maybe(keys, 2, capture.equals("hop") ? "take-off: at-end" : "");
    }
    maybe(keys, 3, capture.contains("custodial") ? "capture-rows: yes" : "");
    maybe(keys, 3, capture.contains("custodial") ? "capture-corners: yes" : "");
    if (random.nextInt(3) == 0) {
      keys.add("chain: " + pick("may-stop", "must-continue"));
      maybe(keys, 4, "follow-up: any-move");
      maybe(keys, 2, "chain-without: " + pick("going-straight", "turning-back", "revisiting"));
    }
    return keys;
  }

  private Variant compile(List<List<String>> clauses) {
    var yaml =
        new StringBuilder(
            """
            id: test
            name: Test
            source: A test
            sides: {light: {}, dark: {}}
            clauses:
              - {text: The board., basis: reported, first: light, repetition: 3, board: [%s]}
            """
                .formatted(board));
    for (List<String> keys : clauses) {
      String stated = String.join("\n", keys).indent(4);
      yaml.append("  - text: ")
          .append(String.join(" ", keys).replaceAll("[^\\w ]", "").strip())
          .append(".\n    basis: reported\n")
          .append(stated);
    }
    return RulesetReader.check("test.yaml", yaml.toString()).defaults();
  }

  /** One time in {@code odds}, adds one of the keys. */
  private void maybe(List<String> keys, int odds, String... choices) {
    if (random.nextInt(odds) == 0) {
      keys.add(pick(choices));
    }
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String somePoints() {
    return random
        .ints(points.size() / 3, 0, points.size())
        .mapToObj(points::get)
        .distinct()
        .collect(Collectors.joining(" "));
  }
}
