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
public record Control(
    String name, String label, Type type, Map<String, String> options, @Nullable String picks) {
  /** How it is filled in. */
  public enum Type {
    LINE,
    TEXT,
    CHOICE,
    DATE,
    /** Sent back as it came, to say which row this is. */
    KEY
  }

  static Control line(String name, String label) {
    return new Control(name, label, Type.LINE, Map.of(), null);
  }

  static Control text(String name, String label) {
    return new Control(name, label, Type.TEXT, Map.of(), null);
  }

  static Control picker(String name, String label, String picks) {
    return new Control(name, label, Type.LINE, Map.of(), picks);
  }

  /** From values and labels in turn. */
  static Control choice(String name, String label, String... valuesAndLabels) {
    Map<String, String> options = new LinkedHashMap<>();
    for (int i = 0; i < valuesAndLabels.length; i += 2) {
      options.put(valuesAndLabels[i], valuesAndLabels[i + 1]);
    }
    return new Control(name, label, Type.CHOICE, options, null);
  }

  public boolean multiline() {
    return type == Type.TEXT;
  }

  /** Whether it holds any words that a curator likes. */
  boolean isFree() {
    return picks == null && (type == Type.LINE || type == Type.TEXT);
  }

  public boolean dated() {
    return type == Type.DATE;
  }

  /**
   * A value as it comes back from a browser, so that an untouched one is never taken for a change.
   */
  String tidy(String value) {
    return type == Type.TEXT ? value.replaceAll("\\r\\n?", "\n").strip() : Words.squeeze(value);
  }

  void check(String value) {
    if (!Limits.isStorable(value)) {
      throw new Refusal("This " + Limits.UNSTORABLE + ".");
    }
    if (type == Type.CHOICE && !options.containsKey(value)) {
      throw new Refusal("Choose one of " + Words.series(options.values(), "or") + ".");
    }
    if (value.length() > Limits.RECORD_CHARACTERS) {
      throw new Refusal(
          "This is longer than " + Words.count(Limits.RECORD_CHARACTERS, "character") + ".");
    }
  }
}
