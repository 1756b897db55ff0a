package org.tabularium.search;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.tabularium.language.Splitter;
import org.tabularium.language.Word;
import org.tabularium.search.index.RecordDocument;
import org.tabularium.search.index.Text;
import org.tabularium.search.query.SearchField;

/** Finds how the records write a word that the index has folded: "Zuñi", "mancala-board". */
final class Written {
  private Written() {}

  /** Empty where only records that have left the index had it. */
  static Optional<String> of(String form, Set<SearchField> fields, IndexSearcher searcher)
      throws IOException {
    for (SearchField field : fields) {
      var holding = new ConstantScoreQuery(new TermQuery(new Term(field.forms(), form)));
      for (ScoreDoc first : searcher.search(holding, 1).scoreDocs) {
        for (String stored :
            searcher.storedFields().document(first.doc).getValues(RecordDocument.TEXT)) {
          String text = Text.decode(stored).words();
          for (Word word : Splitter.split(text)) {
            if (word.form().equals(form)) {
              return Optional.of(
                  text.substring(word.start(), word.end())
                      .replaceAll("\\W\\s+", "")
                      .toLowerCase(Locale.ROOT));
            }
          }
        }
      }
    }
    return Optional.empty();
  }
}
