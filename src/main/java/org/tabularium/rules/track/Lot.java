package org.tabularium.rules.track;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.text.Node;

/** Like things that are thrown together, and the odds of each of their faces. */
record Lot(Kind kind, int count, List<Integer> faces, List<Integer> odds) {
  static final int MOST_LOTS = 12;
  private static final int MOST_FACES = 20;

  enum Kind {
    STICK,
    BEAN,
    COWRIE,
    PYRAMID,
    KNUCKLEBONE,
    DIE
  }

  /** The faces that are up, the highest first, and in how many equally likely ways they fall so. */
  record Fall(List<Integer> faces, long ways) {
    int total() {
      return faces.stream().mapToInt(face -> face).sum();
    }
  }

  static Lot read(Node node) {
    node.only("kind", "count", "faces", "odds");
    Kind kind = node.get("kind").choice(Kind.class);
    List<Integer> faces =
        node.find("faces")
            .map(list -> list.integers(0, Pool.HIGHEST_VALUE))
            .orElse(
                switch (kind) {
                  case DIE -> List.of(1, 2, 3, 4, 5, 6);
                  case KNUCKLEBONE -> List.of(1, 3, 4, 6);
                  default -> List.of(0, 1);
                });
    if (faces.size() > MOST_FACES || Set.copyOf(faces).size() < 2) {
      throw node.mistake(
          "a lot needs two different faces or more, and at most " + MOST_FACES + " faces");
    }
    if (kind == Kind.KNUCKLEBONE && node.find("odds").isEmpty()) {
      throw node.mistake("a knucklebone falls unevenly, so give its \"odds\", as in 1 4 4 1");
    }
    List<Integer> odds =
        node.find("odds")
            .map(list -> list.integers(1, 100))
            .orElse(Collections.nCopies(faces.size(), 1));
    if (odds.size() != faces.size()) {
      throw node.get("odds")
          .mistake(
              "give one number for each of the " + faces.size() + " faces, not " + odds.size());
    }
    return new Lot(
        kind, node.find("count").map(count -> count.integer(1, MOST_LOTS)).orElse(1), faces, odds);
  }

  /** How many equally likely ways there are for them all to fall. */
  double ways() {
    return Math.pow(odds.stream().mapToInt(each -> each).sum(), count);
  }

  /** Every fall, or as soon as there are too many, more than {@code most}. */
  List<Fall> falls(int most) {
    Map<List<Integer>, Long> ways = Map.of(List.of(), 1L);
    for (int thrown = 0; thrown < count && ways.size() <= most; thrown++) {
      Map<List<Integer>, Long> more = new LinkedHashMap<>();
      ways.forEach(
          (earlier, weight) -> {
            for (int i = 0; i < faces.size(); i++) {
              more.merge(
                  Stream.concat(earlier.stream(), Stream.of(faces.get(i)))
                      .sorted(Comparator.reverseOrder())
                      .toList(),
                  weight * odds.get(i),
                  Long::sum);
            }
          });
      ways = more;
    }
    return ways.entrySet().stream().map(each -> new Fall(each.getKey(), each.getValue())).toList();
  }
}
