package org.tabularium.search.words;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.tabularium.language.LanguageTags;
import org.tabularium.language.Languages;
import org.tabularium.language.Splitter;
import org.tabularium.language.Word;

/** A text's words, and which of them are Spanish. */
public final class Analysis {
  private final List<Word> words;
  private final Set<String> languages;
  private final BitSet spanish;

  /** {@code language} is a BCP 47 tag, or "und" where it is to be guessed. */
  public Analysis(String text, String language) {
    this.words = Splitter.split(text);
    this.languages =
        language.equals("und") ? Languages.of(words) : Set.of(LanguageTags.primary(language));
    if (languages.equals(Set.of("es"))) {
      this.spanish = new BitSet();
      spanish.set(0, words.size());
    } else {
      this.spanish = languages.contains("es") ? Languages.spanishAmong(words) : new BitSet();
    }
  }

  public List<Word> words() {
    return words;
  }

  public Set<String> languages() {
    return languages;
  }

  public boolean isSpanish(int index) {
    return spanish.get(index);
  }
}
