package org.tabularium.catalogue.quote;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuotationsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "They play it often." Example 1900: 1.        | [They play it often.]/Example 1900: 1.
          "They mark it "three" below." Example 1900.   | [They mark it "three" below.]/Example 1900.
          Fig 4: "Cat and Mice."                        | Fig 4:/[Cat and Mice.]
          “One two three” and “four five six”           | [One two three]/and/[four five six]
          A game called "mill" is shown.                | A game called "mill" is shown.
          A board 12" wide and 3" thick.                | A board 12" wide and 3" thick.
          "The marks never close, so this is prose.     | "The marks never close, so this is prose.
          """)
  void onlyWhatIsQuotedIsAQuotation(String content, String expected) {
    assertThat(
            Quotations.split(content).stream()
                .map(
                    stretch -> {
                      String text = content.substring(stretch.start(), stretch.end()).strip();
                      return stretch.quoted() ? "[" + text + "]" : text;
                    })
                .collect(joining("/")))
        .isEqualTo(expected);
  }
}
