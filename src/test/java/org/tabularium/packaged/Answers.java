package org.tabularium.packaged;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.tabularium.Visitor;
import org.tabularium.text.Sha256;

/**
 * Asks a running archive the lines of {@code requests.txt}, and gives each answer as JSON, for
 * comparing.
 */
final class Answers {
  static final Path RELEASES = Path.of("src/test/resources/releases").toAbsolutePath();
  static final Path INPUTS = RELEASES.resolve("inputs");
  static final String BASE_URL = "https://games.example.org";
  static final ObjectMapper JSON = new ObjectMapper();

  private static final Pattern REQUEST =
      Pattern.compile("(?:\\+ )?(ada )?(GET|POST|PUT|\\$) (.*?)(?: (\\{\".*))?");

  private final List<String> launcher;
  private final Path home;
  private final Path rulesets;
  private final String site;
  private final Visitor ada;

  Answers(List<String> launcher, Path home, Path rulesets, String site) {
    this.launcher = launcher;
    this.home = home;
    this.rulesets = rulesets;
    this.site = site;
    this.ada = new Visitor(site).signedInAs("ada");
  }

  JsonNode to(String line) throws IOException {
    Matcher request = REQUEST.matcher(line);
    assertThat(request.matches()).as(line).isTrue();
    if (request.group(2).equals("$")) {
      return toCommand(request.group(3));
    }
    Visitor visitor = request.group(1) == null ? new Visitor(site) : ada;
    Visitor.Shown shown =
        request.group(3).startsWith("/api/")
            ? visitor.call(request.group(2), request.group(3), request.group(4))
            : visitor.open(request.group(3));
    String type = String.valueOf(shown.response().contentType()).replaceFirst(";.*", "");
    ObjectNode answer =
        JSON.createObjectNode()
            .put("status", shown.status())
            .put("type", type)
            .put("path", shown.response().url().getPath());
    if (type.equals("text/html")) {
      return answer.set("page", page(shown));
    }
    JsonNode body = body(type, shown.response());
    if (shown.status() == 201) {
      // A new record's id is random.
      ((ObjectNode) body).remove("id");
    }
    return answer.set("body", body);
  }

  private JsonNode toCommand(String arguments) throws IOException {
    Product.Run run =
        new Product(
                launcher,
                Map.of(),
                Stream.of(arguments.split(" ", -1))
                    .map(
                        word ->
                            word.replace("{home}", home.toString())
                                .replace("{rulesets}", rulesets.toString())
                                .replace("{inputs}", INPUTS.toString()))
                    .toArray())
            .finish();
    String out = run.out().replace(INPUTS + "/", "");
    return JSON.createObjectNode()
        .put("status", run.status())
        .set(
            "body",
            out.startsWith("{") ? JSON.readTree(out) : JSON.valueToTree(out.lines().toList()));
  }

  /** A page may be redesigned, but it is still about the same thing, and takes the same fields. */
  private static JsonNode page(Visitor.Shown shown) {
    ObjectNode page =
        JSON.createObjectNode()
            .put("heading", shown.text("h1"))
            .put("quoted", shown.text("blockquote"))
            .put("game", shown.text(".status"));
    shown
        .page()
        .select("main form[method=post] [name]")
        .forEach(control -> page.withObjectProperty("fields").put(control.attr("name"), true));
    return page;
  }

  private static JsonNode body(String type, org.jsoup.Connection.Response response)
      throws IOException {
    if (type.equals("image/svg+xml")) {
      return JSON.valueToTree(Jsoup.parse(response.body(), Parser.xmlParser()).child(0).tagName());
    } else if (type.startsWith("image/")) {
      return JSON.valueToTree(Sha256.of(response.bodyAsBytes()));
    }
    String text = response.charset("UTF-8").body();
    if (type.endsWith("ndjson")) {
      return JSON.valueToTree(JSON.readerFor(JsonNode.class).readValues(text).readAll());
    } else if (type.endsWith("json")) {
      return JSON.readTree(text);
    } else if (type.endsWith("csv")) {
      return JSON.valueToTree(
          CsvReader.builder().ofNamedCsvRecord(text).stream()
              .map(NamedCsvRecord::getFieldsAsMap)
              .toList());
    } else if (type.endsWith("xml")) {
      return JSON.valueToTree(
          Jsoup.parse(text, Parser.xmlParser())
              .select("*:not(:has(*), responseDate, datestamp)")
              .stream()
              .map(Answers::leaf)
              .toList());
    }
    return JSON.valueToTree(text.lines().toList());
  }

  private static String leaf(Element leaf) {
    return Stream.concat(Stream.of(leaf), leaf.parents().stream())
            .map(
                each ->
                    each.tagName()
                        + each.attributes().asList().stream()
                            .filter(attribute -> !attribute.getKey().matches("xmlns.*|xsi:.*"))
                            .map(attribute -> " " + attribute.getKey() + "=" + attribute.getValue())
                            .sorted()
                            .collect(joining()))
            .collect(joining(" < "))
        + ": "
        + leaf.wholeText();
  }
}
