package org.tabularium.rules.track;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabularium.rules.Throw;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** Works out every way for the lots to fall, and what each is worth. */
final class ThrowTable {
  private static final int MOST_THROWS = 256;
  private static final int MOST_VALUES_IN_A_THROW = 4;
  private static final double MOST_WAYS = 1e15;

  /** One throw. {@code values} are in the order that the ruleset gives them, and may be 0. */
  record Row(List<Throw.Face> faces, List<Integer> values, long ways) {
    boolean isDouble() {
      return faces.size() > 1 && faces.stream().map(Throw.Face::shows).distinct().count() == 1;
    }
  }

  private ThrowTable() {}

  /** {@code singly} keeps each lot's face as a value, and {@code twice} plays doubles twice. */
  static List<Row> read(Node lots, Map<String, Node> table, boolean singly, boolean twice) {
    List<Lot> groups = lots.list().stream().map(Lot::read).toList();
    int count = groups.stream().mapToInt(Lot::count).sum();
    if (count < 1 || count > Lot.MOST_LOTS) {
      throw lots.mistake("throw from 1 to " + Lot.MOST_LOTS + " lots at once");
    }
    if (groups.stream().mapToDouble(Lot::ways).reduce(1, (a, b) -> a * b) > MOST_WAYS) {
      throw lots.mistake("these odds are too fine for so many lots; use smaller numbers");
    }
    Map<String, Node> unused = new LinkedHashMap<>(table);
    List<Row> rows = new ArrayList<>();
    for (List<Lot.Fall> falls : combinations(groups, lots)) {
      List<Throw.Face> faces = new ArrayList<>();
      for (int i = 0; i < groups.size(); i++) {
        String kind = Words.key(groups.get(i).kind());
        falls.get(i).faces().forEach(face -> faces.add(new Throw.Face(kind, face)));
      }
      String totals =
          falls.stream().map(fall -> String.valueOf(fall.total())).collect(joining(" "));
      Node listed = table.get(totals);
      unused.remove(totals);
      List<Integer> values =
          listed != null
              ? listed.integers(0, Pool.HIGHEST_VALUE)
              : singly
                  ? faces.stream().map(Throw.Face::shows).toList()
                  : List.of(falls.stream().mapToInt(Lot.Fall::total).sum());
      var row =
          new Row(
              faces,
              values,
              falls.stream().mapToLong(Lot.Fall::ways).reduce(1, Math::multiplyExact));
      if (twice && row.isDouble()) {
        row = new Row(faces, Stream.concat(values.stream(), values.stream()).toList(), row.ways());
      }
      if (row.values().isEmpty()
          || row.values().size() > MOST_VALUES_IN_A_THROW
          || Collections.max(values) > Pool.HIGHEST_VALUE) {
        throw (listed == null ? lots : listed)
            .mistake(
                "a throw gives from 1 to "
                    + MOST_VALUES_IN_A_THROW
                    + " values, none over "
                    + Pool.HIGHEST_VALUE
                    + ", and this gives "
                    + row.values());
      }
      rows.add(row);
    }
    unused.forEach(
        (totals, node) -> {
          throw node.mistake(
              "the lots can never show "
                  + Words.quoted(totals)
                  + (groups.size() > 1
                      ? "; give a total for each kind of lot, with spaces between"
                      : ""));
        });
    rows.sort(
        Comparator.comparingInt((Row row) -> row.values().get(0))
            .thenComparingInt(row -> row.faces().stream().mapToInt(Throw.Face::shows).sum()));
    return rows;
  }

  private static List<List<Lot.Fall>> combinations(List<Lot> groups, Node where) {
    List<List<Lot.Fall>> all = List.of(List.of());
    for (Lot group : groups) {
      List<Lot.Fall> falls = group.falls(MOST_THROWS);
      if (all.size() * falls.size() > MOST_THROWS) {
        throw where.mistake("the lots can fall in more than " + MOST_THROWS + " different ways");
      }
      all =
          all.stream()
              .flatMap(
                  earlier ->
                      falls.stream()
                          .map(fall -> Stream.concat(earlier.stream(), Stream.of(fall)).toList()))
              .toList();
    }
    return all;
  }
}
