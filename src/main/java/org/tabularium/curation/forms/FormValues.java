package org.tabularium.curation.forms;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** What a form sent, blanks and repeats included. */
public record FormValues(Map<String, List<String>> values) {
  public static final FormValues NOTHING = new FormValues(Map.of());

  public List<String> all(String name) {
    return values.getOrDefault(name, List.of());
  }

  /** Empty where it was not sent. */
  public String raw(String name) {
    return all(name).isEmpty() ? "" : all(name).get(0);
  }

  public String line(String name) {
    return Words.squeeze(raw(name));
  }

  public @Nullable String lineOrNull(String name) {
    return line(name).isEmpty() ? null : line(name);
  }

  /** The revision that the form was opened at; 0 for something new. */
  public int revision() {
    if (!line("revision").matches("\\d{1,6}")) {
      throw new Refusal("The form does not say which revision it was opened at.");
    }
    return Integer.parseInt(line("revision"));
  }
}
