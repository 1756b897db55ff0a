package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.Samples;
import org.tabularium.Visitor;
import org.tabularium.text.Sha256;

@QuarkusTest
class ScansTest extends Curating {
  private Visitor.Shown attach(String record, String name, byte[] content) {
    return ada.open("/curate" + record + "/scans")
        .set("caption", "Recto")
        .set("rights", "Made up")
        .upload(name, content);
  }

  private BufferedImage image(String path) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(stranger.open(path).response().bodyAsBytes()));
  }

  @Test
  void aScanOfSeveralPartsComesBackWhole() {
    byte[] pdf = new byte[2_500_000];
    new SplittableRandom(1).nextBytes(pdf);
    ByteBuffer.wrap(pdf)
        .put("%PDF-1.4\n".getBytes(UTF_8))
        .put(pdf.length - 7, "\n%%EOF\n".getBytes(UTF_8));
    String record = save("/evidence", "title", "Long");
    attach(record, "long.pdf", pdf);
    assertThat(given().get(record + "/scans/" + Sha256.of(pdf)).asByteArray()).isEqualTo(pdf);
  }

  @ParameterizedTest
  @CsvSource({
    "jpeg, image/jpeg, page.pdf.jpg",
    "png, image/png, page.pdf.png",
    "tiff, image/tiff, page.pdf.tif"
  })
  void anImageIsKnownByItsContentAndKeptWhole(String format, String mediaType, String name)
      throws IOException {
    byte[] file = Samples.image(format, 1200, 900);
    String record = save("/evidence", "title", "Scanned");
    attach(record, "page.pdf", file);
    assertThat(json(record).getMap("scans[0]"))
        .containsAllEntriesOf(
            Map.of(
                "mediaType",
                mediaType,
                "fileName",
                name,
                "sha256",
                Sha256.of(file),
                "caption",
                "Recto",
                "rights",
                "Made up",
                "width",
                1200));
    String scan = record + "/scans/" + Sha256.of(file);
    given()
        .header("If-None-Match", "\"other\", W/\"" + Sha256.of(file) + '"')
        .get(scan)
        .then()
        .statusCode(304);
    assertThat(stranger.open(scan).response().bodyAsBytes()).isEqualTo(file);
    assertThat(
            List.of(
                image(scan + "?copy=thumbnail").getWidth(),
                image(stranger.open(record).page().select(".pane img").attr("src")).getWidth()))
        .containsExactly(320, 1200);
    assertThat(attach(record, "again", file).text(".trouble")).contains("already");
  }

  @Test
  void aPhotographTakenSidewaysIsShownUpright() throws IOException {
    byte[] plain = Samples.image("jpeg", 200, 100);
    byte[] exif =
        HexFormat.of()
            .parseHex(
                "ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
    String record = save("/evidence", "title", "Sideways");
    attach(
        record,
        "phone.jpg",
        ByteBuffer.allocate(exif.length + plain.length - 2)
            .put(exif)
            .put(plain, 2, plain.length - 2)
            .array());
    BufferedImage shown = image(stranger.open(record).page().select(".pane img").attr("src"));
    assertThat(List.of(shown.getWidth(), shown.getHeight())).containsExactly(100, 200);
    assertThat(new java.awt.Color(shown.getRGB(95, 5)).getGreen())
        .as("the red corner, once at the top left")
        .isLessThan(60);
  }

  @ParameterizedTest
  @CsvSource({"png, 8, true", "png, 16, true", "tiff, 8, true", "tiff, 16, false"})
  void aGreyImageKeepsItsGreys(String format, int bits, boolean alpha) throws IOException {
    BufferedImage grey =
        ImageTypeSpecifier.createInterleaved(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                alpha ? new int[] {0, 1} : new int[] {0},
                bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT,
                alpha,
                false)
            .createBufferedImage(32, 16);
    int full = (1 << bits) - 1;
    IntStream.range(0, 32 * 16)
        .forEach(
            at ->
                grey.getRaster()
                    .setPixel(at % 32, at / 32, new int[] {full / 4, at % 32 < 16 ? full : 0}));
    var file = new ByteArrayOutputStream();
    ImageIO.write(grey, format, file);
    BufferedImage shown = readingCopyOf(file.toByteArray());
    assertThat(shown.getRGB(4, 4) & 0xff).isBetween(61, 66);
    assertThat(shown.getRGB(28, 4) & 0xff).isBetween(alpha ? 253 : 61, alpha ? 255 : 66);
  }

  @Test
  void aPngIsTurnedAsItsExifSays() throws IOException {
    byte[] plain = Samples.image("png", 200, 100);
    byte[] chunk =
        HexFormat.of().parseHex("655849664d4d002a00000008000101120003000000010006000000000000");
    var checksum = new CRC32();
    checksum.update(chunk);
    int afterHeader = 33;
    assertThat(
            readingCopyOf(
                    ByteBuffer.allocate(plain.length + chunk.length + 8)
                        .put(plain, 0, afterHeader)
                        .putInt(chunk.length - 4)
                        .put(chunk)
                        .putInt((int) checksum.getValue())
                        .put(plain, afterHeader, plain.length - afterHeader)
                        .array())
                .getWidth())
        .isEqualTo(100);
  }

  private BufferedImage readingCopyOf(byte[] file) throws IOException {
    String record = save("/evidence", "title", "Scanned");
    attach(record, "scan", file);
    return image(record + "/scans/" + Sha256.of(file) + "?copy=reading");
  }

  @Test
  void whatIsNoScanOrTooLargeIsRefusedByItsCause() {
    byte[] png = Samples.image("png", 50, 50);
    byte[] huge = png.clone();
    ByteBuffer.wrap(huge).putInt(16, 20_000).putInt(20, 20_000);
    Map.of(
            "<svg onload='x'/>".getBytes(UTF_8),
            "no JPEG, PNG, TIFF or PDF",
            huge,
            "20,000 × 20,000 pixels",
            Arrays.copyOf(png, 60),
            "damaged",
            Arrays.copyOf(Samples.image("jpeg", 900, 900), 5_000),
            "damaged")
        .forEach(
            (file, cause) -> {
              Visitor.Shown refused = attach(TIGER, "scan.png", file);
              assertThat(refused.text(".trouble")).contains(cause);
              assertThat(refused.value("caption")).isEqualTo("Recto");
            });
    assertThat(json(TIGER).getInt("revision")).isOne();
  }

  @Test
  void aFilesNameStaysTextAndARemovedOrDraftScanIsNotPublic() {
    byte[] pdf = "%PDF-1.4 made up".getBytes(UTF_8);
    String record = save("/evidence", "title", "Leaflet", "status", "draft");
    String scan = record + "/scans/" + Sha256.of(pdf);
    attach(record, "../é; x=<b>.html", pdf);
    assertThat(stranger.open(scan).status()).isEqualTo(404);
    save(record, "status", "published");
    assertThat(stranger.open(scan).response().header("Content-Disposition"))
        .isEqualTo(
            "attachment; filename=\"___x__b_.html.pdf\";"
                + " filename*=UTF-8''%C3%A9%3B%20x%3D%3Cb%3E.html.pdf");
    ada.open("/curate" + record + "/scans").press("remove");
    assertThat(
            List.of(
                stranger.open(scan + "?revision=3").status(),
                ada.open(scan + "?revision=3").status()))
        .containsExactly(404, 200);
    ada.open(record + "/history/3").set("reason", "x").send();
    assertThat(stranger.open(scan).status()).isEqualTo(404);
    assertThat(stranger.open(record + "/history/3").text("main")).doesNotContain("Recto");
  }
}
