package org.tabularium.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A query string. A value that cannot be used is refused by name; an empty one counts as absent.
 */
public final class Parameters {
  private final Map<String, List<String>> values = new LinkedHashMap<>();

  public Parameters(Map<String, List<String>> given) {
    given.forEach(
        (name, all) -> {
          List<String> filled =
              all.stream()
                  .filter(Objects::nonNull)
                  .map(String::strip)
                  .filter(value -> !value.isEmpty())
                  .distinct()
                  .toList();
          if (!filled.isEmpty()) {
            values.put(name, filled);
          }
        });
  }

  /** Those of an address. */
  public static Parameters in(String address) {
    try {
      return new Parameters(new QueryStringDecoder(address).parameters());
    } catch (IllegalArgumentException malformed) {
      throw new Refusal("This address cannot be read: " + Words.quoted(address), malformed);
    }
  }

  public Set<String> names() {
    return values.keySet();
  }

  public List<String> all(String name) {
    return values.getOrDefault(name, List.of());
  }

  public @Nullable String one(String name) {
    if (all(name).size() > 1) {
      throw new Refusal("The parameter " + Words.quoted(name) + " is given more than once.");
    }
    return all(name).isEmpty() ? null : all(name).get(0);
  }

  public @Nullable Integer integer(String name, int least, int most) {
    String text = one(name);
    if (text == null) {
      return null;
    }
    if (!text.matches("-?\\d{1,9}")
        || Integer.parseInt(text) < least
        || Integer.parseInt(text) > most) {
      throw new Refusal(
          "The parameter "
              + name
              + " must be a whole number from "
              + least
              + " to "
              + most
              + ", not "
              + Words.quoted(text)
              + ".");
    }
    return Integer.valueOf(text);
  }

  public @Nullable Boolean flag(String name) {
    String text = oneOf(name, List.of("true", "false", "yes", "no"));
    return text == null ? null : Boolean.valueOf(text.equals("true") || text.equals("yes"));
  }

  public <E extends Enum<E>> E choice(String name, E usual) {
    List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
    List<String> keys = all.stream().map(Words::key).toList();
    String text = oneOf(name, keys);
    return text == null ? usual : all.get(keys.indexOf(text));
  }

  private @Nullable String oneOf(String name, List<String> known) {
    String text = one(name);
    if (text != null && !known.contains(text)) {
      throw new Refusal(
          "The parameter "
              + name
              + " must be "
              + Words.series(known, "or")
              + ", not "
              + Words.quoted(text)
              + ".");
    }
    return text;
  }

  /** A copy in which {@code name} has these values, or with none, is absent. */
  public Parameters with(String name, String... replacements) {
    Map<String, List<String>> changed = new LinkedHashMap<>(values);
    changed.put(name, List.of(replacements));
    return new Parameters(changed);
  }

  public List<Map.Entry<String, String>> pairs() {
    return values.entrySet().stream()
        .flatMap(entry -> entry.getValue().stream().map(value -> Map.entry(entry.getKey(), value)))
        .toList();
  }

  /**
   * The path with these parameters. Commas and colons stay as they are, so that moves can be read.
   */
  public String link(String path) {
    String query =
        pairs().stream()
            .map(
                pair ->
                    URLEncoder.encode(pair.getKey(), UTF_8)
                        + "="
                        + URLEncoder.encode(pair.getValue(), UTF_8))
            .collect(joining("&"));
    return query.isEmpty() ? path : path + "?" + query.replace("%2C", ",").replace("%3A", ":");
  }
}
