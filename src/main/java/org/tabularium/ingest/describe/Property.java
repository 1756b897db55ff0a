package org.tabularium.ingest.describe;

import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Role;

/** A named value. {@code role} is null where the record has no field for it. */
public record Property(String name, @Nullable Role role, String value) {
  /** Takes its role from its name. */
  public static Property named(String name, String value) {
    return new Property(name, Role.ofHeader(name).orElse(null), value);
  }
}
