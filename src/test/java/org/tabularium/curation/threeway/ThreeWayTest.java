package org.tabularium.curation.threeway;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreeWayTest {
  private static final ListMerge<String> LISTS = new ListMerge<>((one, other) -> 0, Merged::whole);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          One two.       | Zero. One two.  | One two. Three. | Zero. One two. Three.
          a b c d e      | A b c d e       | a b c d E       | A b c d E
          a b c d e      | a b d e         | a b c d e f     | a b d e f
          a b c          | a x c           | a x c d         | a x c d
          One.           | One. Mine.      | One. Theirs.    | One. Theirs. Mine.
          虎吃人。人围虎 | 老虎吃人。人围虎 | 虎吃人。人围虎。 | 老虎吃人。人围虎。
          """)
  void changesToDifferentWordsAreBothKept(String base, String mine, String theirs, String both) {
    assertThat(TextMerge.merge(base, mine, theirs)).isEqualTo(Merged.agreed(both));
  }

  @Test
  void eachSideOfAClashHasAllThatDoesNotClash() {
    assertThat(
            TextMerge.merge(
                "The two tigers move first.",
                "The three tigers move first. Mine.",
                "Theirs. The four tigers move first."))
        .isEqualTo(
            new Merged<>(
                "Theirs. The three tigers move first. Mine.",
                "Theirs. The four tigers move first. Mine."));
    assertThat(TextMerge.merge("a b c d e", "a e", "a b X d e").clashes()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "ab, abm, abt, abtm, abtm",
    "abc, ac, abct, act, act",
    "abc, bc, ab, b, b",
    "abc, xbc, aby, xby, xby",
    "abc, cab, abct, ctab, ctab",
    "a, ax, ax, ax, ax",
    "ab, ax, ay, ax, ay",
    "ab, a, ay, a, ay",
    "ab, axb, a, ax, ax"
  })
  void listsAreJoinedByItem(String base, String mine, String theirs, String forMe, String forThem) {
    assertThat(LISTS.merge(letters(base), letters(mine), letters(theirs)))
        .isEqualTo(new Merged<>(letters(forMe), letters(forThem)));
  }

  @Test
  void nothingThatEitherSideAddsIsEverLost() {
    var random = new SplittableRandom(19);
    for (int round = 0; round < 500; round++) {
      List<String> base = IntStream.range(0, random.nextInt(7)).mapToObj(i -> "b" + i).toList();
      List<String> mine = changed(base, "m", random);
      List<String> theirs = changed(base, "t", random);
      for (Merged<List<String>> merged :
          List.of(
              LISTS.merge(base, mine, theirs),
              TextMerge.merge(
                      String.join(" ", base), String.join(" ", mine), String.join(" ", theirs))
                  .map(text -> List.of(text.split(" ", -1))))) {
        String which = base + " " + mine + " " + theirs;
        assertThat(merged.mine())
            .as(which)
            .containsAll(mine.stream().filter(item -> item.startsWith("m")).toList());
        assertThat(merged.theirs())
            .as(which)
            .containsAll(theirs.stream().filter(item -> item.startsWith("t")).toList());
        assertThat(merged.mine())
            .as(which)
            .containsAll(mine.stream().filter(theirs::contains).toList());
        assertThat(
                merged.clashes()
                    || base.stream()
                        .allMatch(
                            item ->
                                merged.mine().contains(item)
                                    == (mine.contains(item) && theirs.contains(item))))
            .as(which)
            .isTrue();
      }
    }
  }

  private static List<String> changed(List<String> base, String mark, SplittableRandom random) {
    List<String> items = new ArrayList<>(base);
    for (int i = random.nextInt(4); i > 0; i--) {
      if (!items.isEmpty() && random.nextBoolean()) {
        items.remove(random.nextInt(items.size()));
      } else {
        items.add(random.nextInt(items.size() + 1), mark + i);
      }
    }
    return items;
  }

  private static List<String> letters(String word) {
    return word.chars().mapToObj(Character::toString).toList();
  }
}
