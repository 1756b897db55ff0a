package org.tabularium.curation.forms;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** What a form sent, blanks and repeats included. */
public record FormValues(Map<String, List<String>> values) {
  public static final FormValues NOTHING = new FormValues(Map.of());

  /** A link's parameters, which fill a form in beforehand. */
  public static FormValues of(Parameters link) {
    return new FormValues(link.names().stream().collect(Collectors.toMap(name -> name, link::all)));
  }

  /** As a link's parameters, without those that are good for one sending. */
  public Parameters asParameters() {
    return new Parameters(new TreeMap<>(values)).with("csrf-token").with("once").with("preview");
  }

  public List<String> all(String name) {
    return values.getOrDefault(name, List.of());
  }

  /** Those whose names have this beginning, without it. */
  FormValues under(String beginning) {
    return new FormValues(
        values.entrySet().stream()
            .filter(value -> value.getKey().startsWith(beginning))
            .collect(
                Collectors.toMap(
                    value -> value.getKey().substring(beginning.length()), Map.Entry::getValue)));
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
