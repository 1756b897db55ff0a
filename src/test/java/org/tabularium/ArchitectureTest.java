package org.tabularium;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.storage.Schema;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.tabularium");

  /** Each may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "text",
          "language",
          "dates",
          "geography",
          "rules",
          "play",
          "selfplay",
          "storage",
          "catalogue",
          "ingest",
          "search",
          "accounts",
          "scans",
          "backup",
          "computer",
          "curation",
          "exchange",
          "web",
          "bench",
          "cli");

  /** These are held to less than that. */
  private static final Map<String, String> ONLY =
      Map.of(
          "geography",
          "text",
          "rules",
          "text",
          "play",
          "text rules",
          "selfplay",
          "text rules play",
          "storage",
          "text",
          "catalogue",
          "text language dates geography rules storage",
          "search",
          "text language dates geography rules storage catalogue",
          "accounts",
          "text storage",
          "scans",
          "text storage catalogue",
          "backup",
          "text storage");

  @Test
  void dependenciesPointOneWay() {
    var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name : LAYERS) {
      layers = layers.layer(name).definedBy("org.tabularium." + name + "..");
    }
    for (String name : LAYERS.subList(1, LAYERS.size())) {
      String allowed =
          ONLY.getOrDefault(name, String.join(" ", LAYERS.subList(0, LAYERS.indexOf(name))));
      layers = layers.whereLayer(name).mayOnlyAccessLayers(allowed.split(" ", -1));
    }
    layers
        .whereLayer("text")
        .mayNotAccessAnyLayer()
        .whereLayer("curation")
        .mayOnlyBeAccessedByLayers("web", "cli")
        .whereLayer("exchange")
        .mayOnlyBeAccessedByLayers("web", "cli")
        .whereLayer("web")
        .mayOnlyBeAccessedByLayers("cli")
        .ensureAllClassesAreContainedInArchitecture()
        .check(SOURCE);
    slices().matching("org.tabularium.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void onlyTheFormatKnowsTheFamiliesOfGames() {
    for (String family : List.of("..rules.pieces..", "..rules.track..")) {
      noClasses()
          .that()
          .resideOutsideOfPackages(family, "..rules.format..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage(family)
          .check(SOURCE);
    }
  }

  @Test
  void theApiUsesNoPageAndOnlyWebHasRoutes() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..tabularium.web..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jakarta.ws.rs..")
        .check(SOURCE);

    noClasses()
        .that()
        .resideInAPackage("..web.api..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..web.pages..", "..web.curate..")
        .check(SOURCE);
  }

  @Test
  void onlyStorageSpeaksJdbcAndNobodyWritesNativeQueries() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..tabularium.storage..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "javax.sql..")
        .check(SOURCE);
    assertThat(SOURCE.stream().flatMap(type -> type.getMethodCallsFromSelf().stream()))
        .noneMatch(call -> call.getName().equals("createNativeQuery"));
  }

  @Test
  void theSchemasVersionIsItsLastMigrations() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("migrations"))) {
      assertThat(files.count()).isEqualTo(Schema.VERSION);
    }
  }

  @Test
  void theEngineIsPlainJava() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..tabularium.rules..",
            "..tabularium.play..",
            "..tabularium.selfplay..",
            "..tabularium.text..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.quarkus..", "jakarta..", "org.hibernate..", "java.sql..")
        .check(SOURCE);
  }

  @Test
  void everyPackageIsCheckedForNulls() {
    assertThat(SOURCE)
        .allSatisfy(
            type ->
                assertThat(type.getPackage().isAnnotatedWith(NullMarked.class))
                    .as(type.getPackageName())
                    .isTrue());
  }

  @Test
  void noClassNamesAGame() throws IOException {
    List<String> ids =
        BundledRulesets.ids().stream().map(id -> id.length() > 5 ? id : " " + id + " ").toList();
    try (Stream<Path> files = Files.walk(Path.of("src", "main", "java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        // Split into words, camel case too, since a short name may lie inside an ordinary word.
        String words =
            Files.readString(file)
                .replaceAll("(?<=[a-z])(?=[A-Z])|[^\\p{Alnum}-]+", " ")
                .toLowerCase(Locale.ROOT);
        assertThat(words).as(file.toString()).doesNotContain(ids);
      }
    }
  }
}
