package org.tabularium.packaged;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.Breaks;
import org.tabularium.Visitor;
import org.tabularium.cli.Main;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;
import picocli.CommandLine;

/**
 * Holds this program to what each release stored and answered. {@code docs/releases.md} says how to
 * add one.
 */
class ReleasesIT {
  private static final Pattern FLAG =
      Pattern.compile("(?m)^ {2}(?:(-\\w), | {4})(--[\\w-]+)(=)?(.*(?:\\n {10,}.*)*)");
  private static final Pattern DEFAULT = Pattern.compile("Default: ([a-z\\d.]*[a-z\\d])[.,]");

  @TempDir Path home;

  static List<String> releases() throws IOException {
    try (Stream<Path> folders = Files.list(Answers.RELEASES)) {
      return folders
          .filter(folder -> !folder.equals(Answers.INPUTS))
          .map(folder -> folder.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void itsBackupIsUpgradedAndEveryLinkAndAnswerHolds(String release) throws IOException {
    Path folder = Answers.RELEASES.resolve(release);
    assertThat(
            Product.run("restore", folder.resolve("backup.zip"), "--home", Template.emptyAt(home))
                .out())
        .startsWith("Restored");
    try (var server =
        new Product(
            Map.of(), "serve", "--home", home, "--port", 0, "--base-url", Answers.BASE_URL)) {
      List<String> breaks =
          new ArrayList<>(
              inDescription(
                  Answers.JSON.readTree(folder.resolve("openapi.json").toFile()),
                  Answers.JSON.readTree(server.get("/q/openapi?format=json").asString())));
      assertPrivateValuesAreKept(server);
      var answers =
          new Answers(Product.CHECKOUT, home, folder.resolve("rulesets"), server.address());
      for (String line : Files.readAllLines(folder.resolve("answers.jsonl"))) {
        JsonNode recorded = Answers.JSON.readTree(line);
        String request = recorded.get("request").asText();
        Breaks.between(recorded.get("answer"), answers.to(request), request.startsWith("+"))
            .forEach(each -> breaks.add(request + " " + each));
      }
      assertOnlyCorrected(breaks, folder.resolve("corrections.txt"));
      assertItsMergeCanBeUndone(server);
      assertThat(Product.run("verify", "--home", home).out()).endsWith(" 0 wrong.\n");
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void itsCommandsKeepTheirFlagsAndDefaults(String release) throws IOException {
    for (var help :
        Answers.JSON
            .readTree(Answers.RELEASES.resolve(release).resolve("help.json").toFile())
            .properties()) {
      CommandLine command = new CommandLine(new Main());
      for (String name : help.getKey().split(" ", -1)) {
        command = name.isEmpty() ? command : command.getSubcommands().get(name);
        assertThat(command).as("the command %s", help.getKey()).isNotNull();
      }
      String released = help.getValue().asText();
      String now = command.getUsageMessage(CommandLine.Help.Ansi.OFF);
      assertThat(flagsIn(now)).as(help.getKey()).containsAll(flagsIn(released)).contains("--help");
      assertThat(requiredIn(now))
          .as("what %s requires", help.getKey())
          .isSubsetOf(requiredIn(released));
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void itsMigrationsAreUnedited(String release) throws IOException {
    assertThat(Files.readAllLines(Answers.RELEASES.resolve(release).resolve("migrations.sha256")))
        .isNotEmpty()
        .allSatisfy(
            line -> {
              String[] checksumAndFile = line.split("  ", 2);
              assertThat(Sha256.of(Path.of(checksumAndFile[1])))
                  .as(line)
                  .isEqualTo(checksumAndFile[0]);
            });
  }

  private static void assertItsMergeCanBeUndone(Product server) {
    Visitor ada = new Visitor(server.address()).signedInAs("ada");
    String operation =
        ada.open("/games/baghchal/history")
            .page()
            .expectFirst("a[href^=/curate/operations]")
            .attr("href");
    assertThat(ada.awaited(ada.open(operation).send()).text("#remarks"))
        .contains("older than the record of operations");
    assertThat(server.get("/api/v1/games/bag-chal").jsonPath().getInt("records")).isPositive();
    assertThat(server.get("/api/v1/games/baghchal").jsonPath().getList("aliases"))
        .doesNotContain("Bag Chal");
  }

  private static List<String> flagsIn(String help) {
    return FLAG.matcher(help)
        .results()
        .flatMap(
            flag ->
                Stream.concat(
                    Stream.of(flag.group(1), flag.group(2) + requireNonNullElse(flag.group(3), ""))
                        .filter(Objects::nonNull),
                    DEFAULT
                        .matcher(Words.squeeze(flag.group(4)))
                        .results()
                        .map(usual -> flag.group(2) + " is " + usual.group(1))))
        .toList();
  }

  /** The words of the synopsis that stand in no brackets. */
  private static List<String> requiredIn(String help) {
    String synopsis = help.replaceFirst("(?s)\\n\\S.*", "");
    return List.of(
        Words.squeeze(synopsis.replaceAll("\\[[^]]*](?:\\.\\.\\.)?|=\\S+", "")).split(" ", -1));
  }

  /** Routes, parameters and schemas. Prose and examples may change. */
  private static List<String> inDescription(JsonNode released, JsonNode now) {
    List<String> breaks =
        new ArrayList<>(
            Breaks.between(
                withoutProse(withoutNull(released)), withoutProse(withoutNull(now)), true));
    for (var path : released.get("paths").properties()) {
      for (var operation : path.getValue().properties()) {
        for (JsonNode listed :
            now.get("paths").path(path.getKey()).path(operation.getKey()).path("parameters")) {
          JsonNode parameter =
              listed.has("$ref") ? now.at(listed.get("$ref").asText().substring(1)) : listed;
          if (parameter.path("required").asBoolean()
              && !operation.getValue().findValues("name").contains(parameter.get("name"))) {
            breaks.add(path.getKey() + " now requires " + parameter.get("name"));
          }
        }
      }
    }
    return breaks.stream().map(each -> "openapi " + each).toList();
  }

  /** The first release described no field as null, though it gave nulls. Its answers hold that. */
  private static JsonNode withoutNull(JsonNode description) {
    return Uncheck.get(
        () ->
            Answers.JSON.readTree(
                description
                    .toString()
                    .replaceAll("\"type\":\\[(\"\\w+\"),\"null\"]", "\"type\":$1")
                    .replaceAll("\"anyOf\":\\[\\{([^{}]*)},\\{\"type\":\"null\"}]", "$1")));
  }

  private static JsonNode withoutProse(JsonNode node) {
    if (node instanceof ObjectNode object) {
      // A schema may have a field that is called "description", and that is an object.
      object
          .properties()
          .removeIf(
              member ->
                  member.getKey().equals("example")
                      || (member.getKey().matches("summary|description")
                          && member.getValue().isTextual()));
    }
    node.forEach(ReleasesIT::withoutProse);
    return node;
  }

  /**
   * A line of the file is the beginning of a break that corrects a wrong result. A comment above it
   * says why.
   */
  private static void assertOnlyCorrected(List<String> breaks, Path file) throws IOException {
    List<String> corrections =
        Files.exists(file)
            ? Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList()
            : List.of();
    assertThat(breaks)
        .filteredOn(each -> corrections.stream().noneMatch(each::startsWith))
        .isEmpty();
    assertThat(corrections)
        .as("corrections that are not needed")
        .allMatch(correction -> breaks.stream().anyMatch(each -> each.startsWith(correction)));
  }

  /**
   * Every backup has the items of {@code omeka.json}, whose private values the first release
   * showed.
   */
  private static void assertPrivateValuesAreKept(Product server) {
    var reader = new Visitor(server.address());
    for (String path :
        List.of(
            "/evidence/omeka.1",
            "/evidence/omeka.2",
            "/evidence/omeka.2?revision=1",
            "/evidence/omeka.2/cite?revision=1",
            "/evidence/omeka.2/history",
            "/evidence/omeka.2/history/1",
            "/api/v1/evidence/omeka.2?revision=1",
            "/api/v1/evidence?q=bone",
            "/api/v1/export",
            "/oai?verb=ListRecords&metadataPrefix=oai_dc")) {
      assertThat(reader.open(path).response().body())
          .as(path)
          .contains("omeka.")
          .doesNotContain("Vexillum", "holds no");
    }
    assertThat(server.total("q=vexillum")).isZero();
    assertThat(reader.open("/evidence/omeka.3").text(".received pre")).contains("A made-up die");
    assertThat(reader.signedInAs("ada").open("/evidence/omeka.2").text(".received pre"))
        .contains("The Vexillum board");
  }
}
