package org.tabularium.text;

/** A request that cannot be met now, but can be later. */
public final class Busy extends Refusal {
  public Busy(String reason) {
    super(reason);
  }
}
