package org.tabularium.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.tabularium.Samples;
import org.tabularium.Visitor;

@QuarkusTest
class ImportPagesTest extends Curating {
  @Test
  void aTableIsPreviewedMappedAndThenImported() {
    Visitor.Shown preview =
        ada.awaited(
            ada.open("/curate/import")
                .upload(
                    "museum.csv",
                    "id,Wording,date\n1,Made-up board,1900\n2,Too,many,cells\n".getBytes(UTF_8)));
    assertThat(preview.text("#outcome"))
        .isEqualTo("1 to create, 0 to change, 0 unchanged, 1 rejected.");
    assertThat(preview.text("[aria-label=Problems]")).contains("Line 3");
    Visitor.Shown remapped =
        ada.awaited(
            preview.set(preview.page().select("[name=role]").get(1), "title").press("confirm"));
    assertThat(remapped.text("[aria-label=Created]")).isEqualTo("museum.1 Made-up board · 1900");
    assertThat(stranger.open("/evidence/museum.1").status()).isEqualTo(404);
    assertThat(bo.open(remapped.path()).status()).isEqualTo(400);

    assertThat(ada.awaited(remapped.press("confirm")).text("#outcome")).startsWith("1 created");
    assertThat(json("/evidence/museum.1/revisions").getString("[0].author")).isEqualTo("ada");
    assertThat(
            ada.awaited(
                    ada.open("/curate/import")
                        .upload(
                            "museum.csv",
                            "id,Wording,date\n1,Made-up board,1901\n".getBytes(UTF_8)))
                .text("[aria-label=Changed]"))
        .contains("museum.1", "date");
  }

  @Test
  void aPastedListingIsImportedAndNonsenseIsRefusedByName() {
    Visitor.Shown preview =
        ada.awaited(
            ada.open("/curate/import").set("text", Samples.listing(Samples.record(9))).send());
    ada.awaited(preview.press("confirm"));
    assertThat(json("/evidence/DLP.Evidence.9").getInt("confidence")).isEqualTo(80);
    assertThat(
            ada.awaited(ada.open("/curate/import").set("text", "nonsense").send())
                .text("[aria-label=Problems]"))
        .contains("format");
  }
}
