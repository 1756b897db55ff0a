package org.tabularium.curation.operations;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.text.Words;

/** Says what an operation changed, field by field. */
@ApplicationScoped
@Transactional
public class Reports {
  public static final int PAGE = 25;

  /**
   * One thing, with the fields that differ. {@code revision} is the one that the operation left.
   */
  public record Item(
      Kind kind,
      String key,
      String name,
      int revision,
      boolean added,
      List<FieldDiff> differences) {}

  /** {@code extent} is such as "2 games and 10 records", and {@code items} a page of them. */
  public record Report(Operation operation, String extent, int total, List<Item> items) {}

  @Inject Editing editing;
  @Inject Operations operations;

  public Report of(int id, int page) {
    Operation operation = operations.get(id);
    List<Operations.Touched> touched = operations.touchedBy(id);
    List<String> counts = new ArrayList<>();
    touched.stream()
        .collect(
            Collectors.groupingBy(
                Operations.Touched::kind, LinkedHashMap::new, Collectors.counting()))
        .forEach((kind, count) -> counts.add(Words.count(count, kind.noun)));
    return new Report(
        operation,
        counts.isEmpty() ? "nothing" : Words.series(counts, "and"),
        touched.size(),
        touched.stream().skip((page - 1L) * PAGE).limit(PAGE).map(this::item).toList());
  }

  private Item item(Operations.Touched touched) {
    boolean added = touched.before() == 0;
    return new Item(
        touched.kind(),
        touched.key(),
        editing.nameOf(touched.kind(), touched.key(), added ? touched.after() : touched.before()),
        touched.after(),
        added,
        added
            ? List.of()
            : editing
                .compare(touched.kind(), touched.key(), touched.before(), touched.after(), true)
                .stream()
                .filter(FieldDiff::changed)
                .toList());
  }
}
