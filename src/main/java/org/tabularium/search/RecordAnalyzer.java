package org.tabularium.search;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.icu.ICUFoldingFilter;
import org.apache.lucene.analysis.miscellaneous.KeywordRepeatFilter;
import org.apache.lucene.analysis.miscellaneous.RemoveDuplicatesTokenFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.tartarus.snowball.ext.EnglishStemmer;
import org.tartarus.snowball.ext.SpanishStemmer;

/** Folds case and accents, and stems each field in its language. Small words stay, for phrases. */
final class RecordAnalyzer extends Analyzer {
  /**
   * For records. It keeps each whole word beside its stem, so that a prefix can be longer than the
   * stem.
   */
  static final Analyzer INDEX = new RecordAnalyzer(true);

  static final Analyzer QUERY = new RecordAnalyzer(false);

  private final boolean keepsWholeWords;

  private RecordAnalyzer(boolean keepsWholeWords) {
    super(PER_FIELD_REUSE_STRATEGY);
    this.keepsWholeWords = keepsWholeWords;
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    var words = new StandardTokenizer();
    TokenStream folded = new ICUFoldingFilter(words);
    TokenStream marked = keepsWholeWords ? new KeywordRepeatFilter(folded) : folded;
    TokenStream stemmed =
        switch (SearchField.valueOf(field).language) {
          case "en" ->
              new SnowballFilter(new EnglishPossessiveFilter(marked), new EnglishStemmer());
          case "es" -> new SnowballFilter(marked, new SpanishStemmer());
          default -> marked;
        };
    return new TokenStreamComponents(words, new RemoveDuplicatesTokenFilter(stemmed));
  }

  @Override
  protected TokenStream normalize(String field, TokenStream in) {
    return new ICUFoldingFilter(in);
  }
}
