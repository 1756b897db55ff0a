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

  @Test
  void dependenciesPointOneWay() {
    var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name :
        List.of(
            "text",
            "language",
            "computer",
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
            "keeping",
            "curation",
            "exchange",
            "web",
            "bench",
            "cli")) {
      layers = layers.layer(name).definedBy("org.tabularium." + name + "..");
    }
    layers
        .whereLayer("text")
        .mayNotAccessAnyLayer()
        .whereLayer("rules")
        .mayOnlyAccessLayers("text")
        .whereLayer("play")
        .mayOnlyAccessLayers("text", "rules")
        .whereLayer("selfplay")
        .mayOnlyAccessLayers("text", "rules", "play")
        .whereLayer("storage")
        .mayOnlyAccessLayers("text")
        .whereLayer("geography")
        .mayOnlyAccessLayers("text")
        .whereLayer("catalogue")
        .mayOnlyAccessLayers("storage", "text", "geography", "rules")
        .whereLayer("ingest")
        .mayOnlyAccessLayers("storage", "text", "geography", "rules", "catalogue")
        .whereLayer("search")
        .mayOnlyAccessLayers("text", "geography", "storage", "catalogue")
        .whereLayer("accounts")
        .mayOnlyAccessLayers("storage", "text")
        .whereLayer("scans")
        .mayOnlyAccessLayers("text", "storage", "catalogue")
        .whereLayer("keeping")
        .mayOnlyAccessLayers("text", "storage")
        .whereLayer("curation")
        .mayOnlyBeAccessedByLayers("web", "cli")
        .whereLayer("exchange")
        .mayOnlyBeAccessedByLayers("web", "cli")
        .whereLayer("web")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("bench")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .ensureAllClassesAreContainedInArchitecture()
        .check(SOURCE);
    slices().matching("org.tabularium.(**)").should().beFreeOfCycles().check(SOURCE);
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
    List<String> ids = BundledRulesets.ids();
    try (Stream<Path> files = Files.walk(Path.of("src", "main", "java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file).toLowerCase(Locale.ROOT))
            .as(file.toString())
            .doesNotContain(ids);
      }
    }
  }
}
