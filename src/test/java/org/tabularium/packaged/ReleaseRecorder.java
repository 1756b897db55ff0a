package org.tabularium.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.Samples;
import org.tabularium.Visitor;
import org.tabularium.text.Sha256;

/**
 * Run by {@code scripts/record-release}: fills an archive with a released program, and keeps what
 * it says.
 */
class ReleaseRecorder {
  private static final int TURNS = 24;
  private static final byte[] SCAN = Samples.image("png", 400, 300);

  private final List<String> launcher = List.of(System.getProperty("launcher"));
  private final Path folder = Answers.RELEASES.resolve(System.getProperty("release"));
  @TempDir Path home;

  @Test
  void record() throws IOException {
    assertThat(folder).as("what a release answered is never recorded again").doesNotExist();
    PathUtils.copyDirectory(
        Answers.INPUTS.resolve("rulesets"), Files.createDirectories(folder.resolve("rulesets")));
    Product.addAdmin(launcher, "ada", home, Map.of());
    try (var server =
        new Product(
            launcher,
            Map.of(),
            "serve",
            "--home",
            home,
            "--port",
            0,
            "--base-url",
            Answers.BASE_URL)) {
      curate(new Visitor(server.address()).signedInAs("ada"));
      run("backup", folder.resolve("backup.zip"), "--home", home);
      Files.writeString(
          folder.resolve("openapi.json"), server.get("/q/openapi?format=json").asString());

      var answers = new Answers(launcher, home, folder.resolve("rulesets"), server.address());
      List<String> requests = new ArrayList<>(games(answers));
      Files.readAllLines(Answers.INPUTS.resolve("requests.txt")).stream()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .forEach(line -> requests.add(line.replace("{scan}", Sha256.of(SCAN))));
      List<String> lines = new ArrayList<>();
      for (String request : requests) {
        lines.add(
            Answers.JSON
                .createObjectNode()
                .put("request", request)
                .set("answer", answers.to(request))
                .toString());
      }
      Files.write(folder.resolve("answers.jsonl"), lines);
    }
    try (Stream<Path> migrations =
        Files.list(Path.of(launcher.get(0)).resolveSibling("migrations"))) {
      List<String> checksums = new ArrayList<>();
      for (Path file : migrations.sorted().toList()) {
        checksums.add(Sha256.of(file) + "  migrations/" + file.getFileName());
      }
      Files.write(folder.resolve("migrations.sha256"), checksums);
    }
    Map<String, String> help = new TreeMap<>();
    addHelp("", help);
    Files.writeString(
        folder.resolve("help.json"), Answers.JSON.valueToTree(help).toPrettyString() + "\n");
  }

  /** One of each thing that an archive can store. */
  private void curate(Visitor ada) throws IOException {
    for (String file : List.of("fixture.csv", "omeka.json")) {
      Visitor.Shown preview =
          ada.awaited(
              ada.open("/curate/import")
                  .upload(file, Files.readAllBytes(Answers.INPUTS.resolve(file))));
      assertThat(ada.awaited(preview.press("confirm")).text("#outcome")).contains("0 rejected");
    }
    ada.save(
        "/evidence/fixture.1",
        "content",
        "\"A corrected quotation for tests.\" Example 1900: 12.",
        "notes",
        "A made-up note.");
    ada.open("/curate/evidence/fixture.1/scans")
        .set("caption", "Recto")
        .upload("made-up.png", SCAN);
    ada.save("/evidence/fixture.2", "status", "draft");
    ada.save("/evidence/fixture.3", "status", "withdrawn", "withdrawn", "It is made up.");
    ada.save("/games/tapatan", "description", "A curator's words.");
    ada.save("/places/nepal", "aliases", "Made-up Kingdom", "middle", "28, 84.5");
    ada.save("/sources/example-1900-a-made-up-book", "note", "A made-up note.");
    ada.save("/games/bag-chal/merge", "into", "Baghchal");
    ada.save("/sources/the-same-book/merge", "into", "example-1900-a-made-up-book");
    Visitor.Shown published =
        ada.open("/curate/ruleset")
            .set("yaml", Files.readString(folder.resolve("rulesets/wolf-and-sheep.yaml")))
            .set("reason", "A test")
            .press("publish");
    assertThat(published.path()).isEqualTo("/play/wolf-and-sheep?v=1");
    assertThat(
            ada.awaited(ada.open("/curate/self-play/new/tapatan?v=1").set("games", "2").send())
                .path())
        .endsWith("run=1");
  }

  /** Each version's file, rules and options, and a game under it. */
  private List<String> games(Answers answers) throws IOException {
    List<String> requests = new ArrayList<>();
    var random = new SplittableRandom(1911);
    for (JsonNode listed : answers.to("GET /api/v1/rulesets").get("body")) {
      for (int version = 1; version <= listed.get("version").asInt(); version++) {
        String ruleset = "GET /api/v1/rulesets/" + listed.get("id").asText() + "%s?v=" + version;
        List<String> moves = new ArrayList<>();
        while (moves.size() < TURNS) {
          JsonNode legal =
              answers
                  .to(ruleset.formatted("/position") + "&moves=" + String.join(",", moves))
                  .at("/body/legal");
          if (legal.isEmpty()) {
            break;
          }
          moves.add(legal.get(random.nextInt(legal.size())).get("move").asText());
        }
        requests.addAll(
            List.of(
                ruleset.formatted(""),
                ruleset.formatted("/position") + "&moves=" + String.join(",", moves)));
      }
    }
    return requests;
  }

  private void addHelp(String command, Map<String, String> help) throws IOException {
    String text = run((Object[]) (command + " --help").strip().split(" ", -1));
    help.put(command, text);
    Matcher listed =
        Pattern.compile("(?m)^  ([a-z]+)  ")
            .matcher(text.replaceFirst("(?s)^.*?(?:Commands:|\\z)", ""));
    while (listed.find()) {
      addHelp((command + " " + listed.group(1)).strip(), help);
    }
  }

  private String run(Object... arguments) throws IOException {
    Product.Run run = new Product(launcher, Map.of(), arguments).finish();
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }
}
