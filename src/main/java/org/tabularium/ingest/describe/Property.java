package org.tabularium.ingest.describe;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Role;

/** A named value. {@code role} is null where the record has no field for it. */
public record Property(String name, @Nullable Role role, String value) {
  /** Puts Date before Date Issued, and Title before Name. */
  public static List<Property> surestFirst(List<Property> properties) {
    return properties.stream()
        .sorted(Comparator.comparingInt(each -> each.role == null ? 0 : each.role.rank(each.name)))
        .toList();
  }

  /** Takes its role from its name. */
  public static Property named(String name, String value) {
    return new Property(name, Role.ofHeader(name).orElse(null), value);
  }
}
