package org.tabularium.search;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;
import org.tabularium.language.Word;
import org.tabularium.search.query.Expression;
import org.tabularium.search.query.Queries;
import org.tabularium.search.query.QueryReader;
import org.tabularium.search.query.SearchField;

/** "Did you mean": puts the archive's nearest word in the place of each that it lacks. */
record Spelling(IndexSearcher searcher) {
  private static final int SHORTEST = 3;
  private static final int MOST_CORRECTED = 5;

  /** A name is a likelier aim than another word that is as common. */
  private static final int NAME_WEIGHT = 3;

  /**
   * Other ways to write a search, the likeliest first. {@code expression} was read from {@code
   * text}.
   */
  List<String> candidates(String text, Expression expression) throws IOException {
    return Stream.of(
            text.replaceAll("(?<=\\p{L}): ", ":"),
            text.replaceAll("~\\d+", "~"),
            text.matches("\\p{L}+(?: \\p{L}+){1,2}") ? text.replace(" ", "") : text,
            requireNonNullElse(respelled(text, expression), text))
        .filter(other -> !other.equals(text))
        .toList();
  }

  private @Nullable String respelled(String text, Expression expression) throws IOException {
    var corrected = new StringBuilder();
    int at = 0;
    int tries = 0;
    for (Expression.Leaf leaf :
        expression.wanted().filter(each -> each.kind() == Expression.Kind.PHRASE).toList()) {
      for (Word word : leaf.words()) {
        if (!word.compound()
            && word.form().length() >= SHORTEST
            && word.form().chars().noneMatch(Character::isDigit)
            && !text.contains("*")
            && !isHeld(leaf, word)
            && tries++ < MOST_CORRECTED) {
          corrected
              .append(text, at, word.start())
              .append(nearest(leaf, word.form()).orElse(word.form()));
          at = word.end();
        }
      }
    }
    String result = corrected.append(text, at, text.length()).toString();
    return at == 0 || result.length() > QueryReader.MOST_CHARACTERS ? null : result;
  }

  private boolean isHeld(Expression.Leaf leaf, Word word) throws IOException {
    return searcher.count(
            Queries.of(
                new Expression.Leaf(Expression.Kind.PHRASE, leaf.fields(), List.of(word), 0)))
        > 0;
  }

  private Optional<String> nearest(Expression.Leaf leaf, String form) throws IOException {
    for (int leeway = 1; leeway <= QueryReader.usualLeeway(form); leeway++) {
      Map<String, Integer> weights = new TreeMap<>();
      for (SearchField field : leaf.fields()) {
        var terms = MultiTerms.getTerms(searcher.getIndexReader(), field.forms());
        if (terms != null) {
          var near = new FuzzyTermsEnum(terms, new Term(field.forms(), form), leeway, 0, true);
          for (BytesRef term = near.next(); term != null; term = near.next()) {
            weights.merge(
                term.utf8ToString(),
                near.docFreq() * (field.isName() ? NAME_WEIGHT : 1),
                Integer::sum);
          }
        }
      }
      for (String near :
          weights.keySet().stream()
              .sorted(Comparator.comparing(weights::get).reversed())
              .toList()) {
        Optional<String> written = Written.of(near, leaf.fields(), searcher);
        if (written.isPresent()) {
          return written;
        }
      }
    }
    return Optional.empty();
  }
}
