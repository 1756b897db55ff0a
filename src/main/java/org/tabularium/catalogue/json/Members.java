package org.tabularium.catalogue.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.JsonText;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The members of a JSON object. One of the wrong kind is refused by name. */
final class Members {
  private final JsonNode object;

  private final String path;
  private final Set<String> read = new HashSet<>();

  Members(JsonNode object, String path) {
    this.object = object;

    this.path = path;
  }

  Refusal fault(String name, String complaint) {
    return new Refusal(Words.quoted(path + name) + " " + complaint);
  }

  @Nullable String text(String name) {
    return text(name, get(name));
  }

  String required(String name) {
    return Optional.ofNullable(text(name)).orElseThrow(() -> fault(name, "is missing"));
  }

  boolean flag(String name) {
    JsonNode value = get(name);
    if (!value.isMissingNode() && !value.isNull() && !value.asText().matches("true|false")) {
      throw fault(name, "must be true or false");
    }
    return value.asBoolean();
  }

  /** One value counts as a list of one. */
  List<String> texts(String name) {
    return each(name).map(value -> text(name, value)).filter(Objects::nonNull).toList();
  }

  /** A bare text counts as an object with that text as its {@code main} member. */
  List<Members> objects(String name, String main) {
    return each(name)
        .map(
            value ->
                value.isObject()
                    ? value
                    : JsonNodeFactory.instance.objectNode().put(main, text(name, value)))
        .map(value -> new Members(value, path + name + "."))
        .toList();
  }

  Members object(String name) {
    JsonNode value = get(name);
    if (!value.isObject() && !value.isMissingNode() && !value.isNull()) {
      throw fault(name, "must be an object");
    }
    return new Members(value, path + name + ".");
  }

  Map<String, String> allTexts() {
    Map<String, String> texts = new TreeMap<>();
    unread()
        .forEach(name -> Optional.ofNullable(text(name)).ifPresent(text -> texts.put(name, text)));
    return texts;
  }

  /** A value of any kind, with lists and objects as JSON. */
  Optional<String> asText(String name) {
    JsonNode value = get(name);
    return Optional.ofNullable(
        value.isContainerNode() && !value.isEmpty() ? value.toString() : JsonText.of(value));
  }

  List<String> unread() {
    return object
        .propertyStream()
        .map(Map.Entry::getKey)
        .filter(name -> !read.contains(name))
        .toList();
  }

  private @Nullable String text(String name, JsonNode value) {
    if (value.isContainerNode()) {
      throw fault(name, "must be text");
    }
    return JsonText.of(value);
  }

  private Stream<JsonNode> each(String name) {
    JsonNode value = get(name);
    return (value.isArray() ? value.valueStream() : Stream.of(value))
        .filter(item -> !item.isNull() && !item.isMissingNode());
  }

  private JsonNode get(String name) {
    read.add(name);
    return object.path(name);
  }
}
