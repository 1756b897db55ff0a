package org.tabularium.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A YAML value. Asking it for what it is not throws a {@link Mistake} at its line. */
public final class Node {
  private final String file;
  private final int line;
  private final @Nullable String scalar;
  private final @Nullable List<Node> items;
  private final @Nullable Map<String, Node> entries;

  Node(
      String file,
      int line,
      @Nullable String scalar,
      @Nullable List<Node> items,
      @Nullable Map<String, Node> entries) {
    this.file = file;
    this.line = line;
    this.scalar = scalar;
    this.items = items;
    this.entries = entries;
  }

  public int line() {
    return line;
  }

  public Mistake mistake(String cause) {
    return new Mistake(file, line, cause);
  }

  public boolean isMapping() {
    return entries != null;
  }

  public String text() {
    if (scalar == null) {
      throw mistake(
          "expected one value here, but found " + (isMapping() ? "keys and values" : "a list"));
    }
    if (scalar.isEmpty()) {
      throw mistake("a value is missing");
    }
    return scalar;
  }

  public int integer(int least, int most) {
    return integer(text(), least, most);
  }

  /** Reads {@code digits}, a part of this value, as a whole number. */
  public int integer(String digits, int least, int most) {
    if (digits.matches("-?\\d{1,9}")) {
      int number = Integer.parseInt(digits);
      if (number >= least && number <= most) {
        return number;
      }
    }
    throw mistake(
        "expected a whole number from "
            + least
            + " to "
            + most
            + ", but found "
            + Words.quoted(digits));
  }

  public List<Integer> integers(int least, int most) {
    return words().stream().map(word -> integer(word, least, most)).toList();
  }

  public List<Double> numbers() {
    List<Double> numbers = new ArrayList<>();
    for (String word : words()) {
      if (!word.matches("-?\\d{1,3}(\\.\\d+)?")) {
        throw mistake("expected a number below 1000, but found " + Words.quoted(word));
      }
      numbers.add(Double.valueOf(word));
    }
    return numbers;
  }

  public boolean flag() {
    return switch (text()) {
      case "yes", "true" -> true;
      case "no", "false" -> false;
      default -> throw mistake(Words.unknown("value", text(), List.of("yes", "no")));
    };
  }

  public String oneOf(String kind, Collection<String> known) {
    if (!known.contains(text())) {
      throw mistake(Words.unknown(kind, text(), known));
    }
    return text();
  }

  public <E extends Enum<E>> E choice(Class<E> type) {
    return choice(text(), type);
  }

  /** Reads {@code word}, a part of this value, as one of the constants of {@code type}. */
  public <E extends Enum<E>> E choice(String word, Class<E> type) {
    List<String> keys = Stream.of(type.getEnumConstants()).map(Words::key).toList();
    if (!keys.contains(word)) {
      throw mistake(Words.unknown("value", word, keys));
    }
    return type.getEnumConstants()[keys.indexOf(word)];
  }

  /** The items of a list. Any other value counts as a list of one. */
  public List<Node> list() {
    return items == null ? List.of(this) : items;
  }

  /** The words of a value or of a list of values, split at spaces and commas. */
  public List<String> words() {
    return list().stream()
        .flatMap(item -> Stream.of(item.text().split("[\\s,]+", -1)))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  public Map<String, Node> entries() {
    if (entries == null) {
      throw mistake("expected keys and values here, written as \"key: value\"");
    }
    return entries;
  }

  public Node get(String key) {
    return find(key).orElseThrow(() -> mistake(Words.quoted(key) + " is missing"));
  }

  public Optional<Node> find(String key) {
    return Optional.ofNullable(entries().get(key));
  }

  public @Nullable String textOrNull(String key) {
    return find(key).map(Node::text).orElse(null);
  }

  /** The items under {@code key}; none where it is absent. */
  public List<Node> list(String key) {
    return find(key).map(Node::list).orElse(List.of());
  }

  public List<String> texts(String key) {
    return list(key).stream().map(Node::text).toList();
  }

  /** The entries under {@code key}; none where it is absent. */
  public Map<String, Node> entries(String key) {
    return find(key).map(Node::entries).orElse(Map.of());
  }

  /** Refuses any key but these. */
  public Node only(String... keys) {
    List<String> known = List.of(keys);
    entries()
        .forEach(
            (key, value) -> {
              if (!known.contains(key)) {
                throw value.mistake(Words.unknown("key", key, known));
              }
            });
    return this;
  }

  /** A copy in which every text value has been through {@code rewrite}. */
  public Node rewritten(Function<Node, String> rewrite) {
    if (items != null) {
      return new Node(
          file, line, null, items.stream().map(item -> item.rewritten(rewrite)).toList(), null);
    }
    if (entries != null) {
      Map<String, Node> copy = new LinkedHashMap<>();
      entries.forEach((key, value) -> copy.put(key, value.rewritten(rewrite)));
      return new Node(file, line, null, null, copy);
    }
    return new Node(file, line, rewrite.apply(this), null, null);
  }

  /** As texts, lists and maps. */
  public Object plain() {
    if (items != null) {
      return items.stream().map(Node::plain).toList();
    }
    if (entries != null) {
      Map<String, Object> copy = new LinkedHashMap<>();
      entries.forEach((key, value) -> copy.put(key, value.plain()));
      return copy;
    }
    return requireNonNull(scalar);
  }
}
