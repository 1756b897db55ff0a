package org.tabularium.curation;

import java.util.List;
import org.tabularium.catalogue.Act;
import org.tabularium.curation.forms.Section;

/**
 * One kind of thing that can be edited. For one transaction, which holds the lock for edits if it
 * saves.
 */
interface Subject<T> {
  List<Section<T>> layout();

  T blank();

  /** A copy that the caller may change. */
  T at(String key, int revision);

  String nameOf(String key, int revision);

  /**
   * {@code past}, as it may replace {@code current}. Restoring never publishes or hides anything.
   */
  T restored(T past, T current);

  /** What the change would do elsewhere in the archive. */
  default List<String> warnings(T before, T after) {
    return List.of();
  }

  /** Returns the key. {@code revision} is that of {@code before}, and 0 for something new. */
  String save(T before, int revision, T after, Act act);
}
