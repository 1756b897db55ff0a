package org.tabularium.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.function.IOFunction;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.tabularium.language.Splitter;
import org.tabularium.language.Word;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.FacetValue;
import org.tabularium.search.index.Snapshot;
import org.tabularium.search.query.Expression;
import org.tabularium.search.query.QueryReader;
import org.tabularium.search.query.SearchField;
import org.tabularium.search.words.Stems;

/**
 * Completes what is being typed, from names and from words. It offers nothing that finds no record.
 *
 * @param counter runs a search under the filters in force
 */
record Suggestions(Snapshot snapshot, IOFunction<String, FacetCounter> counter) {
  private static final int SHORTEST = 2;
  private static final int MOST_NAMES = 5;
  private static final int MOST = 9;
  private static final int MOST_WORDS_WEIGHED = 3_000;
  private static final Set<Facet> NAMED =
      EnumSet.of(Facet.GAME, Facet.REGION, Facet.GAME_TYPE, Facet.SOURCE);

  List<Suggestion> of(String typed) throws IOException {
    String text = QueryReader.tidy(typed);
    List<Suggestion> found = new ArrayList<>(names(Splitter.key(text), counter.apply("")));
    Expression.Leaf last =
        QueryReader.read(text).wanted().reduce((one, other) -> other).orElse(null);
    Word word = last == null ? null : last.words().get(last.words().size() - 1);
    if (last != null
        && word != null
        && word.end() == text.length()
        && word.form().length() >= SHORTEST) {
      String closing = text.chars().filter(c -> c == '"').count() % 2 == 1 ? "\"" : "";
      for (String completion : completions(last.fields(), word.form())) {
        if (found.size() == MOST) {
          break;
        }
        Optional<String> written = Written.of(completion, last.fields(), snapshot.searcher());
        String whole = text.substring(0, word.start()) + written.orElse("") + closing;
        if (written.isPresent() && whole.length() <= QueryReader.MOST_CHARACTERS) {
          int count = counter.apply(whole).total();
          if (count > 0) {
            found.add(new Suggestion(whole, "Words", "q", whole, count));
          }
        }
      }
    }
    return found;
  }

  private List<Suggestion> names(String key, FacetCounter everything) {
    List<Suggestion> found = new ArrayList<>();
    for (int number = 0; number < snapshot.values().size() && !key.isEmpty(); number++) {
      FacetValue value = snapshot.values().get(number);
      int count = everything.count(number);
      if (count > 0 && NAMED.contains(value.facet())) {
        value
            .names()
            .filter(name -> (" " + Splitter.key(name)).contains(" " + key))
            .limit(1)
            .map(name -> name.equals(value.label()) ? name : value.label() + " (" + name + ")")
            .forEach(
                name ->
                    found.add(
                        new Suggestion(
                            name,
                            value.facet().label,
                            value.facet().parameter,
                            value.value(),
                            count)));
      }
    }
    return found.stream()
        .sorted(
            Comparator.comparing((Suggestion each) -> !Splitter.key(each.text()).equals(key))
                .thenComparingInt(each -> -each.count())
                .thenComparing(Suggestion::text))
        .limit(MOST_NAMES)
        .toList();
  }

  /** The commonest first, and one of each stem. */
  private List<String> completions(Set<SearchField> fields, String form) throws IOException {
    Map<String, Integer> weights = new TreeMap<>();
    var prefix = new BytesRef(form);
    for (SearchField field : fields) {
      var terms = MultiTerms.getTerms(snapshot.searcher().getIndexReader(), field.forms());
      TermsEnum words = terms == null ? TermsEnum.EMPTY : terms.iterator();
      BytesRef word = words.seekCeil(prefix) == TermsEnum.SeekStatus.END ? null : words.term();
      for (int seen = 0;
          word != null && StringHelper.startsWith(word, prefix) && seen < MOST_WORDS_WEIGHED;
          seen++) {
        weights.merge(word.utf8ToString(), words.docFreq(), Integer::sum);
        word = words.next();
      }
    }
    Set<String> stems = new HashSet<>();
    return weights.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .filter(word -> stems.add(Stems.usual(word)))
        .limit(2L * MOST)
        .toList();
  }
}
