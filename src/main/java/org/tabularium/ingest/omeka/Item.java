package org.tabularium.ingest.omeka;

import java.util.List;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.Role;

/** One item of a page: where it begins, its part of the file, and its properties. */
record Item(int line, String text, List<Property> properties, List<Property> hidden) {
  Item(int line, String text, List<Property> properties) {
    this(line, text, properties, List.of());
  }

  boolean has(Role role) {
    return properties.stream().anyMatch(property -> property.role() == role);
  }
}
