package org.tabularium.rules.track;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** What the clauses state for one side of a race, in terms of that side's places. */
record Stated(Statements statements, Track track, int side) {
  <T> T read(Mechanism mechanism, Function<Node, T> reader, T otherwise) {
    return statements.read(mechanism, side, reader, otherwise);
  }

  boolean has(Mechanism mechanism) {
    return statements.find(mechanism, side).isPresent();
  }

  /** By place, whether a statement of this mechanism names it. It may name these trays too. */
  boolean[] places(Mechanism mechanism, String... trays) {
    boolean[] chosen = new boolean[track.size()];
    for (Node node : statements.every(mechanism, side)) {
      statements.attempt(
          () -> {
            boolean[] named = places(node, trays);
            IntStream.range(0, named.length).forEach(place -> chosen[place] |= named[place]);
          });
    }
    return chosen;
  }

  boolean[] places(Node node, String... trays) {
    boolean[] chosen = new boolean[track.size()];
    for (String word : node.words()) {
      (List.of(trays).contains(word) ? List.of(Track.TRAYS.indexOf(word)) : track.named(word, node))
          .forEach(place -> chosen[place] = true);
    }
    return chosen;
  }

  /** For a table such as {@code {h1 i1: 3}}, gives each place that it names with its value. */
  void forEachEntry(Mechanism mechanism, BiConsumer<Integer, Node> entry) {
    for (Node table : statements.every(mechanism, side)) {
      statements.attempt(
          () ->
              table
                  .entries()
                  .forEach(
                      (words, value) -> {
                        for (String word : words.split("\\s+", -1)) {
                          track.named(word, value).forEach(place -> entry.accept(place, value));
                        }
                      }));
    }
  }

  /** By place, where a table such as {@code {g1: start}} sends a piece, or {@code NO_PLACE}. */
  int[] destinations(Mechanism mechanism) {
    int[] destinations = new int[track.size()];
    Arrays.fill(destinations, Track.NO_PLACE);
    forEachEntry(mechanism, (place, value) -> destinations[place] = destination(place, value));
    return destinations;
  }

  private int destination(int from, Node value) {
    if (Track.TRAYS.contains(value.text())) {
      return Track.TRAYS.indexOf(value.text());
    }
    if (value.text().equals("first-empty")) {
      return Track.FIRST_EMPTY;
    }
    List<Integer> visits = track.named(value.text(), value);
    if (visits.stream().map(place -> track.points[place]).distinct().count() != 1) {
      throw value.mistake(
          "a piece on "
              + track.name(from)
              + " must be sent to one point of its own route, and "
              + Words.quoted(value.text())
              + " is not that");
    }
    return Track.nearestBehind(visits, from);
  }

  void blameIf(boolean wrong, Mechanism mechanism, String cause) {
    statements.blameIf(wrong, mechanism, side, cause);
  }
}
