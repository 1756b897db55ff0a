package org.tabularium.ingest.merge;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.text.Words;

/** Texts that a source marks private, and what a record looks like without them. */
record PrivateValues(List<String> texts) {
  private static final String GAP = "[private]";
  private static final int END_WORDS = 100;

  /** Of a date, a passage, a field or a citation, the member that says something. */
  private static final List<String> WORDED = List.of("text", "value", "source");

  PrivateValues {
    // The longest first, since one may hold another.
    texts =
        texts.stream()
            .filter(text -> !text.isBlank())
            .distinct()
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
  }

  /** Only those that some of these values hold, or with {@code held} false, that none does. */
  PrivateValues among(Collection<JsonNode> values, boolean held) {
    return new PrivateValues(
        texts.stream()
            .filter(
                text ->
                    held
                        == values.stream()
                            .anyMatch(value -> !value.equals(without(value, pattern(text)))))
            .toList());
  }

  /**
   * The record with these values. A text that holds one has a gap, or is gone if it says no more.
   */
  Evidence removeFrom(Evidence record, Map<String, JsonNode> values) {
    for (String text : texts) {
      Pattern secret = pattern(text);
      List.copyOf(values.keySet())
          .forEach(name -> values.computeIfPresent(name, (same, value) -> without(value, secret)));
    }
    Evidence shown = FieldValues.replacing(record, values);
    shown.dataNotes.keySet().removeAll(FieldValues.differences(record, shown));

    return shown;
  }

  private static @Nullable JsonNode without(JsonNode value, Pattern secret) {
    if (value.isTextual()) {
      String left = secret.matcher(value.asText()).replaceAll(GAP);
      return left.strip().equals(GAP) ? null : TextNode.valueOf(left);
    }
    if (value.isArray()) {
      ArrayNode left = JsonNodeFactory.instance.arrayNode();
      value.forEach(item -> Optional.ofNullable(without(item, secret)).ifPresent(left::add));
      return left.isEmpty() ? null : left;
    }
    for (String name : WORDED) {
      if (value.has(name)) {
        JsonNode left = without(value.get(name), secret);
        // A date's years, or a source's id, would give away what the gap hides.
        boolean spoilt =
            !value.get(name).equals(left) && (value.has("precision") || name.equals("source"));
        return left == null || spoilt ? null : value.<ObjectNode>deepCopy().set(name, left);
      }
    }
    return value;
  }

  /** As whole words, however they are spaced. */
  private static Pattern pattern(String text) {
    List<String> words = List.of(Words.squeeze(text).split(" ", -1));
    // A pattern of thousands of words overflows the stack, so a long text is known by its ends.
    String known =
        words.size() <= 2 * END_WORDS
            ? Words.anySpacing(text)
            : Stream.of(0, words.size() - END_WORDS)
                .map(
                    from ->
                        Words.anySpacing(String.join(" ", words.subList(from, from + END_WORDS))))
                .collect(joining("(?s:.*?)"));
    return Pattern.compile("(?<![\\p{L}\\p{N}])" + known + "(?![\\p{L}\\p{N}])");
  }
}
