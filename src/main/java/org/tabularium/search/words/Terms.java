package org.tabularium.search.words;

import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.tabularium.language.Word;

/** Hands analysed texts to Lucene as one field: their stems, or their forms as written. */
public final class Terms extends TokenStream {
  /** So that no phrase runs from one text into the next. */
  private static final int BETWEEN_TEXTS = 100;

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final PositionIncrementAttribute step = addAttribute(PositionIncrementAttribute.class);
  private final List<Analysis> texts;
  private final boolean stemmed;
  private int text;
  private int index;
  private boolean spanishNext;

  public Terms(List<Analysis> texts, boolean stemmed) {
    this.texts = texts;
    this.stemmed = stemmed;
  }

  @Override
  public boolean incrementToken() {
    while (text < texts.size() && index == texts.get(text).words().size()) {
      text++;
      index = 0;
    }
    if (text == texts.size()) {
      return false;
    }
    clearAttributes();
    List<Word> words = texts.get(text).words();
    Word word = words.get(index);
    term.append(
        spanishNext
            ? Stems.spanish(word.form())
            : stemmed ? Stems.usual(word.form()) : word.form());
    step.setPositionIncrement(
        spanishNext
            ? 0
            : index == 0 ? BETWEEN_TEXTS : word.position() - words.get(index - 1).position());
    spanishNext = stemmed && !spanishNext && texts.get(text).isSpanish(index);
    index += spanishNext ? 0 : 1;
    return true;
  }

  @Override
  public void reset() {
    text = 0;
    index = 0;
    spanishNext = false;
  }
}
