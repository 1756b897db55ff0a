package org.tabularium.curation.forms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Kind;

/** A form as it is to be shown: with what was typed, and whatever kept it from being saved. */
public final class Form {
  /** A control with its value. */
  public record Cell(Control control, String value) {}

  /** A part with its rows. */
  public record Field(
      String name,
      String label,
      String hint,
      boolean repeats,
      boolean compound,
      List<List<Cell>> rows,
      @Nullable String error,
      FieldMerge.@Nullable Clash clash) {}

  /** Fields under one heading. */
  public record Group(String title, List<Field> fields) {}

  public final Kind kind;

  /** Null for something new. */
  public final @Nullable String key;

  public final String name;
  public final int revision;

  /** By the part's name, or "reason". */
  public final Map<String, String> errors = new LinkedHashMap<>();

  /** By the part's name. */
  public final Map<String, FieldMerge.Clash> clashes = new HashMap<>();

  /** The {@code Entries.mark} of when it was filled. */
  public String opened = "";

  /** What stands in the way, apart from any one field. */
  public @Nullable String trouble;

  /** What saving would do that the curator must agree to. */
  public List<String> warnings = List.of();

  /** What somebody else has saved since the form was opened. */
  public List<FieldDiff> meanwhile = List.of();

  public String reason = "";

  private final List<? extends Section<?>> sections;
  private final Map<String, List<List<String>>> rows = new HashMap<>();

  public <T> Form(
      Kind kind,
      @Nullable String key,
      String name,
      int revision,
      List<Section<T>> sections,
      T thing) {
    this.kind = kind;
    this.key = key;
    this.name = name;
    this.revision = revision;
    this.sections = sections;
    Section.partsOf(sections).forEach(part -> fill(part, part.rowsOf(thing)));
  }

  public void fill(FormField<?> part, List<List<String>> typed) {
    rows.put(part.name(), typed);
  }

  public List<Group> groups() {
    return sections.stream()
        .map(
            section ->
                new Group(
                    section.title(),
                    section.parts().stream()
                        .filter(part -> part.write() != null)
                        .map(this::field)
                        .toList()))
        .toList();
  }

  public String address() {
    return "/curate/" + kind.path + (key == null ? "" : "/" + key);
  }

  public List<Field> faulty() {
    return groups().stream()
        .flatMap(group -> group.fields().stream())
        .filter(field -> field.error() != null || field.clash() != null)
        .toList();
  }

  private Field field(FormField<?> part) {
    List<List<String>> shown = new ArrayList<>(rows.getOrDefault(part.name(), List.of()));
    if (part.repeats() || shown.isEmpty()) {
      shown.add(Collections.nCopies(part.controls().size(), ""));
    }
    return new Field(
        part.name(),
        part.label(),
        part.hint(),
        part.repeats(),
        part.controls().size() > 1,
        shown.stream()
            .map(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(i -> new Cell(part.controls().get(i), row.get(i)))
                        .toList())
            .toList(),
        errors.get(part.name()),
        clashes.get(part.name()));
  }
}
