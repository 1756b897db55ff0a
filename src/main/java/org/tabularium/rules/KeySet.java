package org.tabularium.rules;

/** A set of position keys that is emptied in constant time. Keys are random, so need no mixing. */
public final class KeySet {
  private long[] keys = new long[64];
  private long[] stamps = new long[64];
  private long stamp = 1;
  private int size;

  public void clear() {
    stamp++;
    size = 0;
  }

  /** Returns false where the key was there already. */
  public boolean add(long key) {
    if (2 * size >= keys.length) {
      grow();
    }
    int mask = keys.length - 1;
    int slot = (int) (key >>> Integer.SIZE) & mask;
    for (; stamps[slot] == stamp; slot = (slot + 1) & mask) {
      if (keys[slot] == key) {
        return false;
      }
    }
    keys[slot] = key;
    stamps[slot] = stamp;
    size++;
    return true;
  }

  private void grow() {
    long[] oldKeys = keys;
    long[] oldStamps = stamps;
    keys = new long[2 * oldKeys.length];
    stamps = new long[keys.length];
    size = 0;
    for (int slot = 0; slot < oldKeys.length; slot++) {
      if (oldStamps[slot] == stamp) {
        add(oldKeys[slot]);
      }
    }
  }
}
