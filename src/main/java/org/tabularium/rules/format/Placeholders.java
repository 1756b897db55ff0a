package org.tabularium.rules.format;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** {@code $pieces} in a clause stands for the chosen value of the option {@code pieces}. */
final class Placeholders {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$([a-z](?:[a-z0-9-]*[a-z0-9])?)");

  private Placeholders() {}

  static String fill(String text, Map<String, String> choices) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement(choices.getOrDefault(found.group(1), found.group())));
  }

  /** The options that a value names, which must all be among {@code options}. */
  static Set<String> check(Node node, Set<String> options) {
    Set<String> named = new HashSet<>();
    node.rewritten(
        value -> {
          PLACEHOLDER
              .matcher(value.text())
              .results()
              .map(found -> found.group(1))
              .forEach(
                  name -> {
                    if (!options.contains(name)) {
                      throw value.mistake(Words.unknown("option", name, options));
                    }
                    named.add(name);
                  });
          return value.text();
        });
    return named;
  }
}
