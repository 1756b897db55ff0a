package org.tabularium.curation.threeway;

import static java.util.Collections.frequency;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Joins two changes to a list, item by item. An item is followed into each version as itself, or
 * else as the likest, or else as whatever took its place.
 */
public final class ListMerge<T> {
  /** The time grows with the square of this. A longer list is taken as one value. */
  private static final int MOST_ITEMS = 300;

  private static final double LEAST_LIKENESS = 0.6;
  private static final int NEW = -1;

  /** Joins two changes to one item. */
  public interface Within<T> {
    Merged<T> merge(T base, T mine, T theirs);
  }

  /** An item of one version, with its index in the base. */
  private record Slot<T>(int origin, T item) {}

  private final ToDoubleBiFunction<T, T> likeness;
  private final Within<T> within;

  /** {@code likeness} runs from 0 to 1. */
  public ListMerge(ToDoubleBiFunction<T, T> likeness, Within<T> within) {
    this.likeness = likeness;
    this.within = within;
  }

  public Merged<List<T>> merge(List<T> base, List<T> mine, List<T> theirs) {
    Merged<List<T>> whole = Merged.whole(base, mine, theirs);
    if (!whole.clashes()
        || Stream.of(base, mine, theirs).anyMatch(list -> list.size() > MOST_ITEMS)) {
      return whole;
    }
    List<Slot<T>> myOwn = slots(base, mine);
    List<Slot<T>> theirOwn = slots(base, theirs);
    List<Merged<Optional<T>>> items =
        (isReordered(myOwn) ? interleaved(myOwn, theirOwn) : interleaved(theirOwn, myOwn))
            .stream()
                .map(
                    slot ->
                        slot.origin == NEW
                            ? Merged.agreed(Optional.of(slot.item))
                            : item(
                                base.get(slot.origin),
                                find(myOwn, slot.origin),
                                find(theirOwn, slot.origin)))
                .toList();
    return new Merged<>(items.stream().map(Merged::mine), items.stream().map(Merged::theirs))
        .map(side -> withoutRepeats(side.flatMap(Optional::stream).toList(), mine, theirs));
  }

  private Merged<Optional<T>> item(T base, Optional<T> mine, Optional<T> theirs) {
    Merged<Optional<T>> whole = Merged.whole(Optional.of(base), mine, theirs);
    return whole.clashes()
            && Stream.of(mine, theirs)
                .allMatch(
                    side ->
                        side.filter(item -> likeness.applyAsDouble(base, item) >= LEAST_LIKENESS)
                            .isPresent())
        ? within.merge(base, mine.orElseThrow(), theirs.orElseThrow()).map(Optional::of)
        : whole;
  }

  private List<Slot<T>> slots(List<T> base, List<T> version) {
    int[] origins = new int[version.size()];
    Set<Integer> unmatched =
        IntStream.range(0, base.size()).boxed().collect(toCollection(TreeSet::new));
    for (int i = 0; i < origins.length; i++) {
      T item = version.get(i);
      origins[i] =
          unmatched.stream().filter(at -> base.get(at).equals(item)).findFirst().orElse(NEW);
      unmatched.remove(origins[i]);
    }
    matchLikest(base, version, origins, unmatched);
    for (int i = 0, next = 0; i < origins.length; i++) {
      if (origins[i] == NEW && unmatched.remove(next)) {
        origins[i] = next;
      }
      next = origins[i] == NEW ? next : origins[i] + 1;
    }
    return IntStream.range(0, origins.length)
        .mapToObj(i -> new Slot<>(origins[i], version.get(i)))
        .toList();
  }

  private void matchLikest(List<T> base, List<T> version, int[] origins, Set<Integer> unmatched) {
    record Pair(int index, int origin, double likeness) {}
    List<Pair> pairs =
        IntStream.range(0, origins.length)
            .filter(i -> origins[i] == NEW)
            .boxed()
            .flatMap(
                i ->
                    unmatched.stream()
                        .map(
                            at ->
                                new Pair(
                                    i, at, likeness.applyAsDouble(base.get(at), version.get(i)))))
            .filter(pair -> pair.likeness >= LEAST_LIKENESS)
            .sorted(Comparator.comparingDouble(pair -> -pair.likeness))
            .toList();
    for (Pair pair : pairs) {
      if (origins[pair.index] == NEW && unmatched.remove(pair.origin)) {
        origins[pair.index] = pair.origin;
      }
    }
  }

  private boolean isReordered(List<Slot<T>> slots) {
    List<Integer> origins =
        slots.stream().map(Slot::origin).filter(origin -> origin != NEW).toList();
    return !origins.equals(origins.stream().sorted().toList());
  }

  /** In the order of {@code lead}. What only {@code other} has follows what it followed there. */
  private List<Slot<T>> interleaved(List<Slot<T>> lead, List<Slot<T>> other) {
    List<Slot<T>> order = new ArrayList<>(lead);
    int at = 0;
    for (Slot<T> slot : other) {
      OptionalInt held =
          IntStream.range(0, order.size())
              .filter(
                  i ->
                      slot.origin == NEW
                          ? order.get(i).equals(slot)
                          : order.get(i).origin == slot.origin)
              .findFirst();
      if (held.isPresent()) {
        at = held.getAsInt() + 1;
        continue;
      }
      while (slot.origin == NEW && at < order.size() && !goesOn(order.get(at), other)) {
        at++;
      }
      order.add(at++, slot);
    }
    return order;
  }

  private boolean goesOn(Slot<T> slot, List<Slot<T>> version) {
    return slot.origin == NEW ? version.contains(slot) : find(version, slot.origin).isPresent();
  }

  private Optional<T> find(List<Slot<T>> slots, int origin) {
    return slots.stream().filter(slot -> slot.origin == origin).map(Slot::item).findFirst();
  }

  /** One side may have added what the other put in an item's place. */
  private List<T> withoutRepeats(List<T> items, List<T> mine, List<T> theirs) {
    List<T> kept = new ArrayList<>();
    for (T item : items) {
      if (!kept.contains(item)
          || frequency(kept, item) < Math.max(frequency(mine, item), frequency(theirs, item))) {
        kept.add(item);
      }
    }
    return kept;
  }
}
