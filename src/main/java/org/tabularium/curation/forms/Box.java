package org.tabularium.curation.forms;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * One control of a form.
 *
 * @param options by value, the labels of a fixed choice
 * @param picks the path of the kind of thing that it links to
 */
public record Box(
    String name,
    String label,
    Control control,
    Map<String, String> options,
    @Nullable String picks) {
  /** How it is filled in. */
  public enum Control {
    LINE,
    TEXT,
    CHOICE,
    DATE
  }

  static Box line(String name, String label) {
    return new Box(name, label, Control.LINE, Map.of(), null);
  }

  static Box text(String name, String label) {
    return new Box(name, label, Control.TEXT, Map.of(), null);
  }

  static Box picker(String name, String label, String picks) {
    return new Box(name, label, Control.LINE, Map.of(), picks);
  }

  /** From values and labels in turn. */
  static Box choice(String name, String label, String... valuesAndLabels) {
    Map<String, String> options = new LinkedHashMap<>();
    for (int i = 0; i < valuesAndLabels.length; i += 2) {
      options.put(valuesAndLabels[i], valuesAndLabels[i + 1]);
    }
    return new Box(name, label, Control.CHOICE, options, null);
  }

  public boolean multiline() {
    return control == Control.TEXT;
  }

  public boolean dated() {
    return control == Control.DATE;
  }

  /**
   * A value as it comes back from a browser, so that an untouched one is never taken for a change.
   */
  String tidy(String value) {
    return control == Control.TEXT
        ? value.replaceAll("\\r\\n?", "\n").strip()
        : Words.squeeze(value);
  }

  void check(String value) {
    if (!Limits.isStorable(value)) {
      throw new Refusal("This " + Limits.UNSTORABLE + ".");
    }
    if (control == Control.CHOICE && !options.containsKey(value)) {
      throw new Refusal("Choose one of " + Words.series(options.values(), "or") + ".");
    }
    if (value.length() > Limits.RECORD_CHARACTERS) {
      throw new Refusal(
          "This is longer than " + Words.count(Limits.RECORD_CHARACTERS, "character") + ".");
    }
  }
}
