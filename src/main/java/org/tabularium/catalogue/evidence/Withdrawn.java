package org.tabularium.catalogue.evidence;

import org.tabularium.text.Refusal;

/** A record was asked for that a curator has withdrawn. */
public final class Withdrawn extends Refusal {
  public Withdrawn(String id, String why) {
    super("The record " + id + " has been withdrawn: " + why);
  }
}
