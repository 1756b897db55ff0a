package org.tabularium.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tabularium.catalogue.json.RecordCodec;
import org.tabularium.ingest.describe.Cells;
import org.tabularium.ingest.describe.Description;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Identifiers;
import org.tabularium.text.JsonText;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Records as the API gives them, one to a line; or any JSON that wraps a list of records. */
public final class RecordLines implements ImportFormat {
  /** Members by which a wrapped record is known for one of ours. */
  private static final List<String> OWN = List.of("revision", "derivedTitle", "snippet");

  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return JsonObjects.isJson(file)
        && Pattern.compile("(?i)\"(?:id|title|content|name|description)\"\\s*:")
            .matcher(file.head())
            .find();
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    String collection = options.collectionFor(file);
    JsonObjects.read(
        file,
        sink,
        (record, object) -> {
          record.echo = object.has("revision");
          if (record.wrapped
              && object
                  .path("@type")
                  .asText()
                  .matches("(?:\\w+:)?(?:Person|Place|Organization|Concept)")) {
            throw new Refusal(
                "this node is a "
                    + object.get("@type").asText()
                    + ", and no record; links to it are kept as they are");
          } else if (record.wrapped && OWN.stream().noneMatch(object::has)) {
            Description.fill(
                record,
                Cells.cleaned(properties(object)),
                collection,
                options.dateOrder(),
                () ->
                    Identifiers.withHash(
                        Words.slug(requireNonNullElse(record.evidence.title, "")),
                        object.toString()));
          } else {
            RecordCodec.read(object, collection, options.dateOrder(), record);
          }
        });
  }

  /** Another program's members are read as a table's columns are. */
  private static List<Property> properties(JsonNode object) {
    List<Property> properties = new ArrayList<>();
    object.forEachEntry(
        (name, member) -> {
          boolean dates =
              member.isArray()
                  && Role.ofHeader(name).equals(Optional.of(Role.DATE))
                  && member.valueStream().allMatch(JsonNode::isValueNode);
          for (JsonNode value :
              dates
                  ? List.<JsonNode>of(
                      TextNode.valueOf(
                          member
                              .valueStream()
                              .map(JsonNode::asText)
                              .collect(Collectors.joining("; "))))
                  : member.isArray() ? member : List.of(member)) {
            String text = JsonText.of(value.has("@value") ? value.get("@value") : value);
            if (text != null) {
              properties.add(
                  new Property(
                      name,
                      Role.ofHeader(name).orElse(null),
                      text,
                      JsonText.of(value.path("@language")),
                      null));
            } else if (value.isContainerNode()) {
              properties.add(
                  new Property(
                      name, name.equals("geometry") ? Role.COORDINATES : null, value.toString()));
            }
          }
        });
    return Property.surestFirst(properties);
  }
}
