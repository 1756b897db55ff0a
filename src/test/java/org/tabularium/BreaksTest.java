package org.tabularium;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreaksTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'a': 1}            | {'a': 1, 'b': 2}             | false | ``
          {'a': null}         | {}                           | false | /a was null, and is gone
          {'a': {'b': 1}}     | {'a': {'b': '1'}}            | false | /a/b was 1, and is "1"
          [1, 2]              | [1, 2, 3]                    | false | ` was [1,2], and is [1,2,3]`
          [{'a': 1}, {'a': 2}] | [{'a': 1, 'b': 0}, {}, {'a': 2}] | true | ``
          [1, 2]              | [2, 3, 1]                    | true  | /1 was 2, and is gone
          """)
  void onlyWhatIsLostOrChangedIsABreak(
      String released, String now, boolean mayGrow, String expected) throws IOException {
    var json = new ObjectMapper();
    assertThat(
            String.join(
                "; ",
                Breaks.between(
                    json.readTree(released.replace('\'', '"')),
                    json.readTree(now.replace('\'', '"')),
                    mayGrow)))
        .isEqualTo(expected);
  }
}
