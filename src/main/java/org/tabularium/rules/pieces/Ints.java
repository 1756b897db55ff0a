package org.tabularium.rules.pieces;

import java.util.Arrays;
import java.util.List;

/** A reusable list of points or of packed {@link Legs}. */
final class Ints {
  private int[] values = new int[16];
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return values[index];
  }

  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  void addOnce(int value) {
    for (int i = 0; i < size; i++) {
      if (values[i] == value) {
        return;
      }
    }
    add(value);
  }

  /**
   * For filtering in place: moves a value down to {@code slot}. {@link #truncate} ends the list.
   */
  void keep(int index, int slot) {
    values[slot] = values[index];
  }

  void truncate(int newSize) {
    size = newSize;
  }

  void clear() {
    size = 0;
  }

  List<Integer> toList() {
    return Arrays.stream(values, 0, size).boxed().toList();
  }
}
