package org.tabularium.catalogue.diary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.diary.Continuations.Section;
import org.tabularium.catalogue.evidence.Evidence;

/**
 * The passages that run between one page and others of its diary. They are worked out when asked
 * for, so the order in which pages arrive is of no account, and a mark on either page is enough.
 */
public final class Diary {
  /**
   * One page's share of a passage, without the marks that join it. {@code id} and {@code text} are
   * null where the page is missing.
   */
  public record Part(String day, @Nullable String id, @Nullable String text) {}

  /** Text that runs over several pages, in reading order. */
  public record Passage(List<Part> parts) {}

  /** Its days all have their years. */
  private record Leaf(String day, String id, int index, Section section) {}

  private final List<Leaf> leaves = new ArrayList<>();
  private final Map<Leaf, Leaf> next = new HashMap<>();
  private final Map<Leaf, Leaf> previous = new HashMap<>();
  private final String id;
  private final Evidence.@Nullable DiaryPage own;

  public Diary(Evidence page, List<Evidence> others) {
    this.id = page.id;
    this.own = page.diary;
    add(page);
    others.stream()
        .filter(other -> !other.id.equals(id))
        .sorted(Comparator.comparing(other -> other.id))
        .forEach(this::add);
    // First where both pages name each other, and then where only one does.
    leaves.forEach(leaf -> joinOnward(leaf, later -> leaf.day().equals(later.section().from())));
    leaves.forEach(
        leaf -> joinOnward(leaf, later -> beginning(leaf).day().equals(later.section().from())));
    leaves.forEach(this::joinBack);
    leaves.forEach(leaf -> joinOnward(leaf, later -> later.section().from() == null));
  }

  /** Of a page whose neighbours are not wanted. */
  public static Diary alone(Evidence page) {
    return new Diary(page, List.of());
  }

  /** Every passage that this page has a share in. */
  public List<Passage> passages() {
    return leaves.stream()
        .filter(leaf -> leaf.id().equals(id))
        .map(this::beginning)
        .distinct()
        .map(this::passageFrom)
        .filter(passage -> passage.parts().size() > 1)
        .toList();
  }

  /** The id of the page of that day, or null where the archive lacks it. */
  public @Nullable String pageOf(String day) {
    return leaves.stream()
        .filter(leaf -> own != null && leaf.day().equals(own.withYear(day)))
        .map(Leaf::id)
        .findFirst()
        .orElse(null);
  }

  private void add(Evidence page) {
    Evidence.DiaryPage place = page.diary;
    if (place != null) {
      List<Section> sections = Continuations.sections(page.text("transcription"));
      for (Section section : sections.isEmpty() ? List.of(new Section("", null, null)) : sections) {
        var dated =
            new Section(
                section.text(),
                section.from() == null ? null : place.withYear(section.from()),
                section.on() == null ? null : place.withYear(section.on()));
        leaves.add(new Leaf(place.withYear(place.day()), page.id, leaves.size(), dated));
      }
    }
  }

  private void joinOnward(Leaf leaf, Predicate<Leaf> fits) {
    leaves.stream()
        .filter(later -> later.day().equals(leaf.section().on()) && fits.test(later))
        .forEach(later -> join(leaf, later));
  }

  private void joinBack(Leaf leaf) {
    leaves.stream()
        .filter(
            earlier ->
                earlier.day().equals(leaf.section().from()) && earlier.section().on() == null)
        .forEach(earlier -> join(earlier, leaf));
  }

  /** Does nothing where either end is taken, or the passage would run in a circle. */
  private void join(Leaf earlier, Leaf later) {
    if (!next.containsKey(earlier)
        && !previous.containsKey(later)
        && !beginning(earlier).equals(later)) {
      next.put(earlier, later);
      previous.put(later, earlier);
    }
  }

  private Leaf beginning(Leaf leaf) {
    Leaf first = leaf;
    while (previous.containsKey(first)) {
      first = previous.get(first);
    }
    return first;
  }

  private Passage passageFrom(Leaf first) {
    List<Part> parts = new ArrayList<>();
    unjoined(first.section().from()).ifPresent(parts::add);
    Leaf last = first;
    for (Leaf leaf = first; leaf != null; leaf = next.get(leaf)) {
      parts.add(
          new Part(
              label(leaf.day()), leaf.id(), Continuations.withoutMarks(leaf.section().text())));
      last = leaf;
    }
    unjoined(last.section().on()).ifPresent(parts::add);
    return new Passage(parts);
  }

  /** A page that is named but gives no text: it is missing, or none of its sections fits. */
  private Optional<Part> unjoined(@Nullable String day) {
    return Optional.ofNullable(day).map(named -> new Part(label(named), pageOf(named), null));
  }

  /** A day of this page's own year needs none. */
  private String label(String day) {
    String bare = day.substring(0, day.lastIndexOf('/'));
    return own != null && own.withYear(bare).equals(day) ? bare : day;
  }
}
