package org.tabularium.ingest.describe;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Role;

/**
 * A named value.
 *
 * @param role null where the record has no field for it
 * @param language the value's, where its source says
 * @param link the web address that it was linked to
 */
public record Property(
    String name,
    @Nullable Role role,
    String value,
    @Nullable String language,
    @Nullable String link) {
  public Property(String name, @Nullable Role role, String value) {
    this(name, role, value, null, null);
  }

  Property with(String other, @Nullable String address) {
    return new Property(name, role, other, language, address);
  }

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
