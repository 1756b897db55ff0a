package org.tabularium.catalogue.entry;

import jakarta.persistence.Entity;

/** A family of games, such as hunt games. */
@Entity
public class GameType extends Term {
  public String description;
}
