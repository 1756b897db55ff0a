package org.tabularium.search;

import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.automaton.ByteRunAutomaton;
import org.jspecify.annotations.Nullable;
import org.tabularium.language.Word;
import org.tabularium.search.index.Text;
import org.tabularium.search.query.Expression;
import org.tabularium.search.words.Analysis;
import org.tabularium.search.words.Stems;

/**
 * Finds where one word or phrase of a search stands in a text, by the rules that the index goes by.
 */
final class Matches {
  /**
   * From {@code start} up to {@code end} in the text. {@code leaf} tells the search's words apart.
   */
  record Match(int start, int end, int leaf) {}

  private final Expression.Leaf leaf;
  private final int number;
  private final List<List<String>> usual;
  private final List<List<String>> spanish;
  private final @Nullable ByteRunAutomaton near;

  Matches(Expression.Leaf leaf, int number) {
    this.leaf = leaf;
    this.number = number;
    this.usual =
        leaf.readings().stream().map(forms -> forms.stream().map(Stems::usual).toList()).toList();
    this.spanish =
        leaf.readings().stream().map(forms -> forms.stream().map(Stems::spanish).toList()).toList();
    this.near =
        leaf.kind() == Expression.Kind.FUZZY
            ? FuzzyQuery.getFuzzyAutomaton(leaf.form(), leaf.leeway(), 0, true).runAutomaton
            : null;
  }

  boolean concerns(Text text) {
    return leaf.fields().contains(text.field());
  }

  void find(Analysis text, List<Match> found) {
    List<Word> words = text.words();
    for (int i = 0; i < words.size(); i++) {
      int end = endOfMatch(text, i);
      if (end >= 0) {
        found.add(new Match(words.get(i).start(), end, number));
      }
    }
  }

  /** Negative where no match begins at that word. */
  private int endOfMatch(Analysis text, int index) {
    Word word = text.words().get(index);
    if (near != null) {
      var bytes = new BytesRef(word.form());
      return near.run(bytes.bytes, bytes.offset, bytes.length) ? word.end() : -1;
    }
    if (leaf.kind() == Expression.Kind.PREFIX) {
      return word.form().startsWith(leaf.form())
              || (Stems.isArabic(leaf.form()) && Stems.usual(word.form()).startsWith(leaf.form()))
          ? word.end()
          : -1;
    }
    int end = -1;
    for (int i = 0; i < usual.size(); i++) {
      end = Math.max(end, endOfPhrase(text.words(), index, usual.get(i), Stems::usual));
      if (text.isSpanish(index)) {
        end = Math.max(end, endOfPhrase(text.words(), index, spanish.get(i), Stems::spanish));
      }
    }
    return end;
  }

  private static int endOfPhrase(
      List<Word> words, int first, List<String> stems, UnaryOperator<String> stem) {
    if (!stem.apply(words.get(first).form()).equals(stems.get(0))) {
      return -1;
    }
    int end = words.get(first).end();
    int position = words.get(first).position();
    int matched = 1;
    for (int i = first + 1;
        matched < stems.size() && i < words.size() && words.get(i).position() <= position + matched;
        i++) {
      if (words.get(i).position() == position + matched
          && stem.apply(words.get(i).form()).equals(stems.get(matched))) {
        end = words.get(i).end();
        matched++;
      }
    }
    return matched == stems.size() ? end : -1;
  }
}
