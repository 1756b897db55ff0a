package org.tabularium.ingest.omeka;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.describe.Description;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.Format;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Words;

/** Items from the Omeka S API, in JSON-LD: one, or an array. */
public final class OmekaJson implements Format {
  private static final Pattern OWN_KEY = Pattern.compile("\"(?:o:id|o:title|dcterms:\\w+)\"\\s*:");

  @Override
  public String name() {
    return "Omeka S JSON-LD";
  }

  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return JsonObjects.isJson(file) && OWN_KEY.matcher(file.head()).find();
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    String collection = options.collectionFor(file);
    JsonObjects.read(
        file,
        sink,
        (record, item) -> {
          if (!item.path("o:is_public").asBoolean(true)) {
            record.evidence.draft = true;
            sink.remark(record.line, null, "the item is private in Omeka, and so is a draft here");
          }
          List<Property> properties = properties(item, record.line, sink);
          if (properties.isEmpty()) {
            throw new Malformed(record.line, "the item has no title, nor any other value");
          }
          Description.fill(
              record,
              properties,
              collection,
              options.dateOrder(),
              () ->
                  Identifiers.slugOrHash(
                      item.hasNonNull("o:id")
                          ? item.get("o:id").asText()
                          : requireNonNullElse(record.evidence.title, record.text)));
        });
  }

  private static List<Property> properties(JsonNode item, int line, Sink sink) {
    List<Property> properties = new ArrayList<>();
    for (var member :
        item.propertyStream()
            .sorted(Comparator.comparingInt(each -> rank(each.getKey())))
            .toList()) {
      String term = member.getKey();
      if (!term.contains(":") || term.matches("o[:-].*")) {
        continue;
      }
      String local = localName(term);
      Role role = role(term);
      for (JsonNode value :
          member.getValue().isArray() ? member.getValue() : List.of(member.getValue())) {
        String name =
            requireNonNullElse(
                JsonObjects.text(value.path("property_label")), Words.capitalised(local));
        if (value.path("is_public").asBoolean(true)) {
          text(value).ifPresent(text -> properties.add(new Property(name, role, text)));
        } else {
          sink.remark(
              line,
              null,
              "a value of " + Words.quoted(name) + " is private in Omeka, and is left out");
        }
      }
    }
    String title = JsonObjects.text(item.path("o:title"));
    if (title != null && properties.stream().noneMatch(property -> property.role() == Role.TITLE)) {
      properties.add(Property.named("Title", title));
    }
    return properties;
  }

  /** A site may relabel a property, so its meaning is taken from its term. */
  private static @Nullable Role role(String term) {
    if (term.matches("(?:bibo|scripto):content")) {
      return Role.TRANSCRIPTION;
    }
    // Outside Dublin Core, "name" and "number" are seldom the item's own.
    return term.matches("\\w+:(?:name|number)")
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
    String label = JsonObjects.text(value.path("o:label"));
    String link = JsonObjects.text(value.path("@id"));
    return Stream.of(value, value.path("@value"), value.path("display_title"))
        .map(JsonObjects::text)
        .filter(Objects::nonNull)
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(
                    label == null || link == null ? link : label + " (" + link + ")"));
  }
}
