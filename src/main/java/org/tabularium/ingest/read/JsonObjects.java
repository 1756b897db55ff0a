package org.tabularium.ingest.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ProxyReader;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Reads JSON objects one at a time: a line each, in an array, or alone. */
public final class JsonObjects {
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
              .build());
  private static final Pattern WHOLE_LINE = Pattern.compile("(?m)^\\{.*}[ \\t]*$");

  private JsonObjects() {}

  public static boolean isJson(InputFile file) throws IOException {
    return file.head().matches("(?s)\\s*+(?:\\[\\s*+)?\\{.*")
        // The first of a file's lines may be the bad one.
        || file.head().lines().skip(1).limit(2).anyMatch(line -> line.startsWith("{\""));
  }

  /** {@code meaning} fills a record from one object, or refuses it. */
  public static void read(InputFile file, Sink sink, BiConsumer<Incoming, JsonNode> meaning)
      throws IOException {
    if (!file.head().stripLeading().startsWith("[") && WHOLE_LINE.matcher(file.head()).find()) {
      readLines(file, sink, meaning);
    } else {
      readStream(file, sink, meaning);
    }
  }

  /** An object that was read before, from its text as received. */
  public static JsonNode parse(String received) {
    return Uncheck.get(() -> JSON.readTree(received));
  }

  private static void readLines(InputFile file, Sink sink, BiConsumer<Incoming, JsonNode> meaning)
      throws IOException {
    var reader = JSON.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    try (Lines lines = file.lines()) {
      for (Line line; (line = lines.next()) != null; ) {
        try {
          if (!line.text().isBlank()) {
            give(
                new Incoming(line.number(), line.text()),
                reader.readTree(line.text()),
                sink,
                meaning);
          }
        } catch (JsonProcessingException e) {
          if (lines.endedMidLine()) {
            throw new Malformed(line.number(), "the last line is not whole; the file is cut short");
          }
          sink.reject(line.number(), null, "the line " + fault(e));
        }
      }
    }
  }

  private static void readStream(InputFile file, Sink sink, BiConsumer<Incoming, JsonNode> meaning)
      throws IOException {
    var metered = new Metered(file.reader());
    JsonParser parser = JSON.createParser(metered);
    try (parser) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        boolean outermost =
            token == JsonToken.START_ARRAY && parser.getParsingContext().getParent().inRoot();
        if (!outermost && token != JsonToken.END_ARRAY) {
          metered.line = parser.currentTokenLocation().getLineNr();
          metered.characters = 0;
          JsonNode object = JSON.readTree(parser);
          give(new Incoming(metered.line, object.toPrettyString()), object, sink, meaning);
        }
      }
    } catch (JsonProcessingException e) {
      throw new Malformed(parser.currentLocation().getLineNr(), "the file " + fault(e));
    }
  }

  private static void give(
      Incoming record, JsonNode object, Sink sink, BiConsumer<Incoming, JsonNode> meaning) {
    Optional<List<JsonNode>> wrapped;
    try {
      wrapped = Wrappers.recordsIn(object);
    } catch (Refusal unsure) {
      sink.reject(record.line, null, unsure.reason());
      return;
    }
    if (wrapped.isEmpty()) {
      giveOne(record, object, sink, meaning);
    }
    for (JsonNode inner : wrapped.orElse(List.of())) {
      var held = new Incoming(record.line, inner.toPrettyString());
      held.wrapped = true;
      giveOne(held, inner, sink, meaning);
    }
  }

  private static void giveOne(
      Incoming record, JsonNode object, Sink sink, BiConsumer<Incoming, JsonNode> meaning) {
    try {
      if (!object.isObject()) {
        throw new Malformed(record.line, "a record must be a JSON object");
      }
      if (!object.has("revision")
          && !object.has("o:id")
          && !Wrappers.describes(object)
          && object.valueStream().anyMatch(member -> member.isObject() || member.path(0).isObject())
          && object.propertyStream().noneMatch(member -> member.getKey().contains(":"))) {
        throw new Refusal(
            "the object has no title, text or date of its own, and holds no list of records");
      }
      meaning.accept(record, object);
    } catch (Refusal e) {
      sink.reject(
          record.line, record.evidence.id.isEmpty() ? null : record.evidence.id, e.reason());
      return;
    }
    sink.record(record);
  }

  private static String fault(JsonProcessingException e) {
    String message = String.valueOf(e.getOriginalMessage());
    if (e instanceof StreamConstraintsException) {
      return message.contains("nesting")
          ? "is nested more than " + Limits.NESTING + " deep"
          : "has a name or number that is too long";
    }
    return e instanceof JsonEOFException || message.contains("end-of-input")
        ? "ends in the middle of a JSON value; it is cut short"
        : "is not valid JSON: " + Words.quoted(message);
  }

  /** Stops one object from filling the memory. */
  private static final class Metered extends ProxyReader {
    long characters;
    int line = 1;

    Metered(Reader reader) {
      super(reader);
    }

    @Override
    protected void afterRead(int count) {
      characters += count;
      if (characters > Limits.LINE_CHARACTERS) {
        throw Limits.tooLong(line);
      }
    }
  }
}
