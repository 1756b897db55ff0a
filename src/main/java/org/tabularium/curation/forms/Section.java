package org.tabularium.curation.forms;

import java.util.List;

/** Fields under one heading. */
public record Section<T>(String title, List<FormField<T>> parts) {
  public static <T> List<FormField<T>> partsOf(List<Section<T>> sections) {
    return sections.stream().flatMap(section -> section.parts().stream()).toList();
  }
}
