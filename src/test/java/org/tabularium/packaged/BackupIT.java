package org.tabularium.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gov.loc.repository.bagit.reader.BagReader;
import gov.loc.repository.bagit.verify.BagVerifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.Samples;
import org.tabularium.Visitor;
import org.tabularium.backup.Backup;
import org.tabularium.storage.Database;
import org.tabularium.storage.DirectSql;
import org.tabularium.storage.Home;
import org.tabularium.text.Sha256;

/** Backups and checksums, on the packaged program. */
class BackupIT {
  private static final Path FIXTURE =
      Path.of("src/test/resources/backups/format-1.zip").toAbsolutePath();

  @TempDir Path folder;

  /** Each table's and file's checksum. */
  private static String manifestOf(Path backup) throws IOException {
    try (var zip = new ZipFile(backup.toFile())) {
      return new String(
          zip.getInputStream(zip.getEntry("tabularium-backup/manifest-sha256.txt")).readAllBytes(),
          UTF_8);
    }
  }

  @Test
  void aBackupTakenDuringWritesIsRestoredIdenticallyOnEitherDatabase() throws Exception {
    Path home = Template.copyTo(folder.resolve("home"));
    Path backup = folder.resolve("a backup.zip");
    byte[] scan = Samples.image("tiff", 900, 700);
    try (Product server = Product.serve(home)) {
      Visitor ada = new Visitor(server.address()).signedInAs("ada");
      ada.open("/curate/evidence/Sackson.1967.063/scans").upload("made-up.tif", scan);
      assertThat(
              ada.awaited(ada.open("/curate/self-play/new/tapatan").set("games", "2").send())
                  .path())
          .endsWith("run=1");
      var backingUp =
          CompletableFuture.supplyAsync(
              () -> Product.runUnchecked("backup", backup, "--home", home));
      while (!backingUp.isDone()) {
        server
            .write(
                "POST",
                "",
                Map.of("title", "Made up", "sources", List.of("Leaflet " + System.nanoTime())))
            .then()
            .statusCode(201);
        LockSupport.parkNanos(100_000_000);
      }
      assertThat(backingUp.join().out()).startsWith("Backed up");
      assertThat(Product.run("restore", backup, "--home", home).err()).contains("in use");
    }
    assertThat(Product.run("restore", backup, "--home", home).err()).contains("not empty");
    try (var zip = java.nio.file.FileSystems.newFileSystem(backup);
        var verifier = new BagVerifier()) {
      Path unpacked = folder.resolve("unpacked");
      org.apache.commons.io.file.PathUtils.copyDirectory(
          zip.getPath("tabularium-backup"), unpacked);
      verifier.isValid(new BagReader().read(unpacked), false);
    }

    try (Database outside = Template.outsideDatabaseAt(folder.resolve("database"))) {
      for (Map<String, String> environment :
          List.of(Map.<String, String>of(), Product.environmentOf(Template.catalogueOn(outside)))) {
        Path copy = Template.emptyAt(folder.resolve("copy-" + environment.size()));
        Path again = folder.resolve("again-" + environment.size() + ".zip");
        assertThat(Product.run(environment, "restore", backup, "--home", copy).out())
            .startsWith("Restored");
        try (Database restored = Database.open(Home.open(copy), environment)) {
          Backup.write(restored.login(), again);
        }
        assertThat(manifestOf(again))
            .isEqualTo(manifestOf(backup))
            .contains(Sha256.of(scan) + ".tif");
      }
      Map<String, String> environment = Product.environmentOf(Template.catalogueOn(outside));
      assertThat(Product.run(environment, "verify", "--home", folder).out())
          .endsWith(" 0 wrong.\n");
      try (var database = new DirectSql(Template.catalogueOn(outside))) {
        database.execute(
            "update stored_part set bytes = set_byte(bytes, 900, 255 - get_byte(bytes, 900)) where"
                + " number = 0 and sha256 = ?",
            Sha256.of(scan));
        database.execute(
            "update evidence_revision set document = document || '{\"type\": \"x\"}' where"
                + " evidence_id = 'DLP.Evidence.1800'");
        Product.Run verified = Product.run(environment, "verify", "--home", folder);
        assertThat(verified.status()).isOne();
        assertThat(verified.out())
            .contains(Sha256.of(scan) + ", of Sackson.1967.063", "DLP.Evidence.1800, revision 1");

        database.execute(
            "update flyway_schema_history set version = '99'; update setting set value = '9.9'"
                + " where name = 'program'");
        assertThat(Product.run(environment, "serve", "--home", folder, "--port", 0).err())
            .contains("newer Tabularium (9.9, schema version 99)");
      }
    }
  }

  @Test
  void aDamagedBackupIsRefusedBeforeAnythingIsMade() throws IOException {
    Path cut =
        Files.write(folder.resolve("cut.zip"), Arrays.copyOf(Files.readAllBytes(FIXTURE), 20_000));
    Path altered = Files.copy(FIXTURE, folder.resolve("altered.zip"));
    try (var zip = java.nio.file.FileSystems.newFileSystem(altered)) {
      Files.writeString(zip.getPath("tabularium-backup/data/tables/account.jsonl"), "");
    }
    assertThat(Product.run("restore", cut, "--home", folder.resolve("home")).err())
        .hasLineCount(1)
        .contains("damaged");
    assertThat(Product.run("restore", altered, "--home", folder.resolve("home")).err())
        .contains("account.jsonl does not match its checksum");
    assertThat(folder.resolve("home")).doesNotExist();
    assertThat(Product.run("restore", FIXTURE, "--home", folder).err()).contains("not empty");
  }

  /** Every later version must pass this with the fixture unchanged. */
  @Test
  void aBackupOfTheFirstFormatOpensWhole() throws IOException {
    Path home = Template.emptyAt(folder.resolve("home"));
    assertThat(Product.run("restore", FIXTURE, "--home", home).status()).isZero();
    try (Product server = Product.serve(home)) {
      Visitor ada = new Visitor(server.address()).signedInAs("ada");
      assertThat(server.total("q=fixture")).isOne();
      assertThat(ada.open("/evidence/fixture.1/history/2").text("dd ins")).isEqualTo("corrected");
      assertThat(
              ada.open(ada.open("/evidence/fixture.1").page().select(".pane img").attr("src"))
                  .response()
                  .contentType())
          .isEqualTo("image/jpeg");
      assertThat(
              List.of(
                  server.get("/evidence/fixture.2").statusCode(),
                  ada.open("/evidence/fixture.2").status(),
                  server.get("/evidence/fixture.3").statusCode()))
          .containsExactly(404, 200, 410);
      assertThat(ada.open("/games/bag-chal").path()).isEqualTo("/games/baghchal");
      assertThat(
              server.get("/api/v1/rulesets/tapatan/position?v=2").jsonPath().getString("position"))
          .isEqualTo("- / - / 4 4");
      server
          .write("POST", "", Map.of("title", "After the restore", "games", List.of("A new game")))
          .then()
          .statusCode(201);
      assertThat(Product.run("verify", "--home", home).status()).isZero();
    }
  }
}
