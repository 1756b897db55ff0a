package org.tabularium.search.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.language.Word;

/** What a search asks for. */
public sealed interface Expression {
  /** The words that a record is wanted for, which leaves out those under a NOT. */
  Stream<Leaf> wanted();

  /** Every part must match, or where {@code any} is set, one. */
  record Group(boolean any, List<Expression> parts) implements Expression {
    @Override
    public Stream<Leaf> wanted() {
      return parts.stream().flatMap(Expression::wanted);
    }
  }

  record Not(Expression unwanted) implements Expression {
    @Override
    public Stream<Leaf> wanted() {
      return Stream.empty();
    }
  }

  /** How a leaf's words are compared. */
  enum Kind {
    PHRASE,
    PREFIX,
    FUZZY
  }

  /**
   * A word or a phrase.
   *
   * @param words with their offsets in the whole search
   * @param leeway the letters that a fuzzy word may differ by
   */
  record Leaf(Kind kind, Set<SearchField> fields, List<Word> words, int leeway)
      implements Expression {
    @Override
    public Stream<Leaf> wanted() {
      return Stream.of(this);
    }

    /** The forms in order: with each compound as one word, and if that differs, as its parts. */
    public List<List<String>> readings() {
      List<String> joined = new ArrayList<>();
      int covered = 0;
      for (Word word : words) {
        if (word.start() >= covered) {
          joined.add(word.form());
          covered = word.end();
        }
      }
      return Stream.of(
              joined, words.stream().filter(word -> !word.compound()).map(Word::form).toList())
          .distinct()
          .toList();
    }

    /** The one form of a prefix or a fuzzy word. */
    public String form() {
      return words.get(0).form();
    }
  }
}
