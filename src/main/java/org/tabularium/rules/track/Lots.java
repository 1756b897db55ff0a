package org.tabularium.rules.track;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Throw;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** What can be thrown, how likely that is, and how a throw may be used. */
final class Lots {
  /** Up to so many equally likely falls, a throw is drawn from a table of them all. */
  private static final int MOST_WAYS_IN_A_TABLE = 4096;

  /** How the values of a throw pay for moves. */
  enum Use {
    ADDED,
    SINGLY,
    SINGLY_OR_ADDED,
    DIVIDED
  }

  private enum Doubles {
    PLAIN,
    TWICE,
    AGAIN
  }

  final Use use;

  /** Whether a side makes all its throws before it moves. */
  final boolean saves;

  /** Whether a side must choose a play that uses as many of a throw's values as any can. */
  final boolean usesAll;

  /** Whether all the lots are of one kind, so that the order of their faces means nothing. */
  final boolean areAlike;

  private final List<Throw> shown = new ArrayList<>();
  private final long[] pools;
  private final boolean[] again;
  private final boolean[] grace;

  /** For each throw, the falls that give it or an earlier one. */
  private final long[] waysUpTo;

  private final byte[] byFall;
  private final int mostValues;

  Lots(Statements stated) {
    this.use = stated.read(Mechanism.USE, node -> node.choice(Use.class), Use.ADDED);
    this.saves = stated.read(Mechanism.SAVE, Node::flag, false);
    this.usesAll = stated.read(Mechanism.USE_ALL, Node::flag, false);
    Doubles doubles =
        stated.read(Mechanism.DOUBLES, node -> node.choice(Doubles.class), Doubles.PLAIN);
    Map<String, Node> table = stated.read(Mechanism.VALUES, Node::entries, Map.of());
    boolean singly = use == Use.SINGLY || use == Use.SINGLY_OR_ADDED;
    List<ThrowTable.Row> rows =
        stated.read(
            Mechanism.LOTS,
            lots -> ThrowTable.read(lots, table, singly, doubles == Doubles.TWICE),
            List.of());
    stated.throwIfAny();

    this.areAlike = stated.find(Mechanism.LOTS, 0).orElseThrow().list().size() == 1;
    this.pools =
        rows.stream()
            .mapToLong(
                row ->
                    row.values().stream()
                        .mapToLong(value -> value)
                        .reduce(Pool.EMPTY, (pool, value) -> Pool.with(pool, (int) value)))
            .toArray();
    this.mostValues = Arrays.stream(pools).mapToInt(Pool::size).max().orElseThrow();
    this.waysUpTo = rows.stream().mapToLong(ThrowTable.Row::ways).toArray();
    for (int i = 1; i < waysUpTo.length; i++) {
      waysUpTo[i] += waysUpTo[i - 1];
    }
    long ways = waysUpTo[rows.size() - 1];
    this.byFall = new byte[ways <= MOST_WAYS_IN_A_TABLE ? (int) ways : 0];
    for (int fall = 0; fall < byFall.length; fall++) {
      byFall[fall] = (byte) find(fall);
    }
    List<Integer> worths = rows.stream().map(row -> row.values().get(0)).toList();
    List<Integer> earning = stated.read(Mechanism.AGAIN, node -> among(node, worths), List.of());
    List<Integer> gracing = stated.read(Mechanism.GRACE, node -> among(node, worths), List.of());
    this.grace = new boolean[rows.size()];
    this.again = new boolean[rows.size()];
    boolean valueTells = Set.copyOf(worths).size() == rows.size();
    for (int i = 0; i < rows.size(); i++) {
      ThrowTable.Row row = rows.get(i);
      again[i] = earning.contains(worths.get(i)) || (doubles == Doubles.AGAIN && row.isDouble());
      grace[i] = gracing.contains(worths.get(i));
      String faces =
          row.faces().stream().map(face -> String.valueOf(face.shows())).collect(joining("-"));
      shown.add(
          new Throw(
              valueTells ? worths.get(i).toString() : faces,
              Pool.words(Pool.with(pools[i], grace[i] ? Pool.GRACE : 0)),
              row.faces(),
              String.format(Locale.ENGLISH, "%,d in %,d", row.ways(), ways),
              (double) row.ways() / ways));
    }
    check(stated, doubles != Doubles.PLAIN && rows.stream().noneMatch(ThrowTable.Row::isDouble));
  }

  private void check(Statements stated, boolean noDoubles) {
    stated.blameIf(mostValues == 0, Mechanism.LOTS, 0, "give no value but 0, so nothing can move");
    stated.blameIf(noDoubles, Mechanism.DOUBLES, 0, "needs two lots or more that can fall alike");
    boolean always = IntStream.range(0, size()).allMatch(i -> again[i]);
    stated.blameIf(
        always && stated.has(Mechanism.AGAIN),
        Mechanism.AGAIN,
        0,
        "follows every throw, so a turn would never end");
    stated.blameIf(
        saves && IntStream.range(0, size()).noneMatch(i -> again[i]),
        Mechanism.SAVE,
        0,
        "needs throws that give another, under \"again\"");
    stated.blameIf(
        saves && (use == Use.DIVIDED || use == Use.SINGLY_OR_ADDED || usesAll),
        Mechanism.SAVE,
        0,
        "plays each saved value by itself, and cannot be combined with \"use-all\", or with values"
            + " that are divided or joined");
    stated.blameIf(
        use == Use.DIVIDED && Arrays.stream(pools).anyMatch(pool -> pool > TrackState.MOST_SHARES),
        Mechanism.USE,
        0,
        "can divide only a throw of one value, up to " + TrackState.MOST_SHARES);
    stated.blameIf(
        use == Use.SINGLY_OR_ADDED
            && Arrays.stream(pools)
                .anyMatch(pool -> Pool.sum(pool, (1 << Pool.size(pool)) - 1) > Pool.HIGHEST_VALUE),
        Mechanism.USE,
        0,
        "cannot add values up to more than " + Pool.HIGHEST_VALUE);
  }

  /** Reads values that must be among those that can come up. */
  static List<Integer> among(Node node, Collection<Integer> possible) {
    List<Integer> values =
        node.words().stream()
            .map(
                word ->
                    word.equals(Pool.word(Pool.GRACE))
                        ? Pool.GRACE
                        : node.integer(word, 0, Pool.HIGHEST_VALUE))
            .toList();
    for (int value : values) {
      if (!possible.contains(value)) {
        throw node.mistake(
            "no throw gives "
                + Pool.word(value)
                + "; the lots give "
                + Words.series(
                    possible.stream().distinct().sorted().map(Pool::word).toList(), "or"));
      }
    }
    return values;
  }

  int size() {
    return pools.length;
  }

  List<Throw> shown() {
    return shown;
  }

  long pool(int thrown) {
    return pools[thrown];
  }

  boolean givesAnother(int thrown) {
    return again[thrown];
  }

  boolean givesGrace(int thrown) {
    return grace[thrown];
  }

  /** All that a side can be given to play by one throw. */
  long[] everyPool() {
    return IntStream.range(0, size())
        .boxed()
        .flatMapToLong(
            i -> grace[i] ? LongStream.of(pools[i], Pool.GRACE) : LongStream.of(pools[i]))
        .distinct()
        .toArray();
  }

  /** Whether one more throw is sure to fit, with a grace, among those saved. */
  boolean hasRoom(long saved) {
    return Pool.size(saved) + mostValues < Pool.MOST_VALUES;
  }

  /** Every distance that one move can be paid for, and how often it comes up for each throw. */
  NavigableMap<Integer, Double> distances() {
    NavigableMap<Integer, Double> distances = new TreeMap<>();
    for (int i = 0; i < size(); i++) {
      double probability = shown.get(i).probability();
      forEachPayment(
          pools[i], (slots, distance) -> distances.merge(distance, probability, Double::sum));
      if (grace[i]) {
        distances.merge(Pool.GRACE, probability, Double::sum);
      }
    }
    return distances;
  }

  /** Told of a distance that some of a pool's values pay for. */
  interface Payments {
    void accept(int slots, int distance);
  }

  /** Each different way to pay for one move out of a pool, the smaller values first. */
  void forEachPayment(long pool, Payments payments) {
    int size = Pool.size(pool);
    int repeats = 0;
    for (int slot = 1; slot < size; slot++) {
      repeats |= Pool.value(pool, slot) == Pool.value(pool, slot - 1) ? 1 << slot : 0;
    }
    for (int slots = 1;
        slots < 1 << size;
        slots = use == Use.SINGLY_OR_ADDED ? slots + 1 : slots << 1) {
      // Of equal values, the first are used first.
      if (((slots & repeats) >> 1 & ~slots) == 0) {
        int sum = Pool.sum(pool, slots);
        for (int distance = use == Use.DIVIDED && sum != Pool.GRACE ? 1 : sum;
            distance <= sum;
            distance++) {
          payments.accept(slots, distance);
        }
      }
    }
  }

  int draw(RandomGenerator random) {
    return byFall.length > 0
        ? byFall[random.nextInt(byFall.length)] & 0xFF
        : find(random.nextLong(waysUpTo[size() - 1]));
  }

  private int find(long fall) {
    int at = Arrays.binarySearch(waysUpTo, fall);
    return at < 0 ? ~at : at + 1;
  }
}
