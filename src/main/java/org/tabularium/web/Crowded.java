package org.tabularium.web;

import org.tabularium.text.Refusal;

/** Too many others are asking for the same kind of thing. */
public final class Crowded extends Refusal {
  public Crowded() {
    super(
        "Too many requests of this kind are being answered. Nothing was changed. Try again in a few"
            + " seconds.");
  }
}
