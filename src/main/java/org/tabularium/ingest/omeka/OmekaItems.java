package org.tabularium.ingest.omeka;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateOrder;
import org.tabularium.ingest.describe.Cells;
import org.tabularium.ingest.describe.Description;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.Identifiers;
import org.tabularium.text.JsonText;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The items of a site. An item repeats the titles of those it links to, private or not. */
public record OmekaItems(Set<String> withPrivateTitle) {
  /** To be called for every item before any is read. */
  public void survey(JsonNode item) {
    if (item.hasNonNull("@id") && (isMarked(item) || hidesTitle(item))) {
      withPrivateTitle.add(item.get("@id").asText());
    } else {
      withPrivateTitle.remove(item.path("@id").asText());
    }
  }

  /** Fills a record with what is public, and lists what is not. */
  public void fill(
      Incoming record,
      JsonNode item,
      String collection,
      DateOrder order,
      Consumer<String> remarks) {
    item.forEach(member -> collectPrivate(member, record.privateValues));
    List<Property> properties = new ArrayList<>(properties(item, value -> !isPrivate(value)));
    properties(item, this::isPrivate).forEach(hidden -> remarks.accept(leftOut(hidden)));
    String title = JsonText.of(item.path("o:title"));
    if (title != null && hidesTitle(item)) {
      record.privateValues.add(title);
    } else if (title != null && !hasTitle(properties)) {
      properties.add(Property.named("Title", title));
    }
    if (properties.isEmpty() && record.privateValues.isEmpty()) {
      throw new Refusal("the item has no title, nor any other value");
    }
    if (isMarked(item) || properties.isEmpty()) {
      record.evidence.draft = true;
      remarks.accept("the item is private in Omeka, and so is a draft here");
    }
    if (!record.privateValues.isEmpty()) {
      List<Property> all = properties(item, value -> true);
      if (title != null && !hasTitle(all)) {
        all.add(Property.named("Title", title));
      }
      record.withPrivateValues =
          Description.supposing(Cells.cleaned(all), collection, order, () -> unnamed(record, item));
    }
    Description.fill(
        record, Cells.cleaned(properties), collection, order, () -> unnamed(record, item));
    String number = JsonText.of(item.path("o:id"));
    if (number != null && record.evidence.id.startsWith(collection + ".")) {
      record.item = new Incoming.Item(site(item), number);
    }
  }

  /** Which item of which site some JSON is. */
  public static Optional<Incoming.Item> itemIn(String received) {
    JsonNode item = JsonObjects.parse(received);
    return Optional.ofNullable(JsonText.of(item.path("o:id")))
        .map(number -> new Incoming.Item(site(item), number));
  }

  private static String site(JsonNode item) {
    return item.path("@id").asText().replaceFirst("^https?:", "").replaceFirst("/\\d+$", "");
  }

  static String leftOut(Property hidden) {
    return "a value of " + Words.quoted(hidden.name()) + " is private in Omeka, and is left out";
  }

  private static String unnamed(Incoming record, JsonNode item) {
    String name = item.hasNonNull("o:id") ? JsonText.of(item.get("o:id")) : record.evidence.title;
    return name == null && !record.privateValues.isEmpty()
        ? Identifiers.withHash("", record.text)
        : Identifiers.slugOrHash(requireNonNullElse(name, record.text));
  }

  /** At any depth, since annotations and media are marked too. */
  private void collectPrivate(JsonNode node, List<String> found) {
    if (isPrivate(node)) {
      String hidden = text(node).orElseGet(node::toString);
      Stream.of(hidden, Cells.text(hidden))
          .filter(text -> !text.isBlank())
          .distinct()
          .forEach(found::add);
    } else {
      node.forEach(inner -> collectPrivate(inner, found));
    }
  }

  private boolean isPrivate(JsonNode value) {
    return isMarked(value)
        || ((value.has("display_title") || value.has("o:title"))
            && withPrivateTitle.contains(value.path("@id").asText()));
  }

  private static boolean isMarked(JsonNode node) {
    return Stream.of("is_public", "o:is_public")
        .anyMatch(mark -> node.path(mark).asText().matches("(?i)false|0"));
  }

  /** Omeka copies some value into o:title, and leaves its mark behind. */
  private boolean hidesTitle(JsonNode item) {
    List<Property> hidden = properties(item, this::isPrivate);
    if (hidden.isEmpty()) {
      return false;
    }
    String title = Words.squeeze(Words.tidy(item.path("o:title").asText()));
    Predicate<Property> same = property -> Words.squeeze(property.value()).equals(title);
    List<Property> shown = properties(item, value -> !isPrivate(value));
    return shown.stream().noneMatch(same)
        && (hidden.stream().anyMatch(same) || (hasTitle(hidden) && !hasTitle(shown)));
  }

  private static boolean hasTitle(List<Property> properties) {
    return properties.stream().anyMatch(property -> property.role() == Role.TITLE);
  }

  private static List<Property> properties(JsonNode item, Predicate<JsonNode> wanted) {
    List<Property> properties = new ArrayList<>();
    for (var member :
        item.propertyStream()
            .sorted(Comparator.comparingInt(each -> rank(each.getKey())))
            .toList()) {
      String term = member.getKey();
      for (JsonNode value :
          member.getValue().isArray() ? member.getValue() : List.of(member.getValue())) {
        if (term.contains(":") && !term.matches("o[:-].*") && wanted.test(value)) {
          String name =
              requireNonNullElse(
                  JsonText.of(value.path("property_label")), Words.capitalised(localName(term)));
          text(value)
              .ifPresent(
                  text ->
                      properties.add(
                          new Property(
                              name, role(term), text, JsonText.of(value.path("@language")), null)));
        }
      }
    }
    return properties;
  }

  /** A site may relabel a property, so its meaning is taken from its term. */
  private static @Nullable Role role(String term) {
    if (term.matches("(?:bibo|scripto):content")) {
      return Role.TRANSCRIPTION;
    }
    // Outside Dublin Core, "name" and "number" are seldom the item's own.
    return term.matches("\\w+:(?:name|number|key)")
        ? null
        : Role.ofHeader(localName(term)).orElse(null);
  }

  private static int rank(String term) {
    Role role = role(term);
    return role == null ? 0 : role.rank(localName(term));
  }

  private static String localName(String term) {
    return term.substring(term.indexOf(':') + 1);
  }

  /** A literal's text, a linked item's title, or a link with its label. */
  private static Optional<String> text(JsonNode value) {
    String label = JsonText.of(value.path("o:label"));
    String link = JsonText.of(value.path("@id"));
    return Stream.of(value, value.path("@value"), value.path("display_title"))
        .map(JsonText::of)
        .filter(Objects::nonNull)
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(
                    label == null || link == null ? link : label + " (" + link + ")"));
  }
}
