package org.tabularium.search;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.es.SpanishLightStemFilter;
import org.apache.lucene.analysis.icu.ICUFoldingFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.tartarus.snowball.ext.EnglishStemmer;

/** Folds case and accents, and stems each field in its language. Small words stay, for phrases. */
final class RecordAnalyzer extends Analyzer {
  RecordAnalyzer() {
    super(PER_FIELD_REUSE_STRATEGY);
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    var words = new StandardTokenizer();
    TokenStream folded = new ICUFoldingFilter(words);
    return new TokenStreamComponents(
        words,
        switch (SearchField.valueOf(field).language) {
          case "en" ->
              new SnowballFilter(new EnglishPossessiveFilter(folded), new EnglishStemmer());
          case "es" -> new SpanishLightStemFilter(folded);
          default -> folded;
        });
  }

  @Override
  protected TokenStream normalize(String field, TokenStream in) {
    return new ICUFoldingFilter(in);
  }
}
