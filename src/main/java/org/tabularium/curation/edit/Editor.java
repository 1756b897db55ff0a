package org.tabularium.curation.edit;

import java.util.List;
import java.util.function.IntFunction;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.curation.forms.Section;

/**
 * One kind of thing that can be edited. For one transaction, which holds the lock for edits if it
 * saves.
 */
interface Editor<T> {
  List<Section<T>> layout();

  T blank();

  /** A copy that the caller may change. */
  T at(String key, int revision);

  String nameOf(String key, int revision);

  /**
   * {@code past}, as it may replace {@code current}. Restoring never publishes or hides anything.
   */
  T restored(T past, T current);

  /** Tells it what the curator had before them, which may be older than what they change. */
  default void openedAt(T seen) {}

  /** What the change would do elsewhere in the archive. */
  default List<String> warnings(T before, T after) {
    return List.of();
  }

  /** Returns the key. {@code revision} is that of {@code before}, and 0 for something new. */
  String save(T before, int revision, T after, Attribution attribution);

  /** Throws {@link Unagreed} where there are warnings, unless the curator has {@code agreed}. */
  default String restore(
      String key, int revision, int latest, boolean agreed, Attribution attribution) {
    T current = at(key, latest);
    T restored = restored(at(key, revision), current);
    List<String> warnings = warnings(current, restored);
    if (!agreed && !warnings.isEmpty()) {
      throw new Unagreed(warnings);
    }
    return save(current, latest, restored, attribution);
  }

  /** Without what only curators may see of an old revision. */
  default T shownToAll(T thing) {
    return thing;
  }

  default List<FieldDiff> compare(String key, int earlier, int later, boolean forCurator) {
    IntFunction<T> shown =
        revision -> forCurator ? at(key, revision) : shownToAll(at(key, revision));
    return FieldDiff.between(layout(), shown.apply(earlier), shown.apply(later));
  }
}
