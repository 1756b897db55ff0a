package org.tabularium.web.pages.dossier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.exchange.citing.Site;
import org.tabularium.web.pages.board.BoardDrawing;
import org.tabularium.web.pages.evidence.RecordText;

/** A dossier as an Office Open XML document, with real footnotes. Its parts are templates. */
final class WordDocument {
  static final String MEDIA_TYPE =
      "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

  /** Word measures pictures in 914,400ths of an inch. */
  private static final double LARGEST_FIGURE = 4.2 * 914_400;

  private static final int PIXELS_PER_UNIT = 2;

  /** {@code style} names one of the document's. */
  public record Paragraph(String style, String text, String language) {
    public List<String> lines() {
      return text.lines().toList();
    }
  }

  /** An item as paragraphs, with the size of its figure. */
  public record Part(
      Dossier.Numbered numbered, List<Paragraph> paragraphs, long width, long height) {}

  private WordDocument() {}

  static byte[] of(Dossier dossier, Site site) throws IOException {
    List<Part> parts = dossier.numbered().stream().map(WordDocument::part).toList();
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      put(zip, "[Content_Types].xml", Templates.types());
      put(zip, "_rels/.rels", Templates.packageLinks());
      put(zip, "word/document.xml", Templates.document(dossier, parts, site.link(dossier.link())));
      put(zip, "word/_rels/document.xml.rels", Templates.documentLinks(parts));
      put(zip, "word/footnotes.xml", Templates.footnotes(parts));
      put(zip, "word/styles.xml", Templates.styles());
      put(zip, "word/settings.xml", Templates.settings());
      for (Dossier.Numbered each : dossier.numbered()) {
        BoardDrawing board = each.item().board();
        if (board != null) {
          String svg = Templates.figure(board).render().strip();
          zip.putNextEntry(new ZipEntry("word/media/figure" + each.figure() + ".svg"));
          zip.write(svg.getBytes(UTF_8));
          zip.putNextEntry(new ZipEntry("word/media/figure" + each.figure() + ".png"));
          zip.write(png(svg, board));
        }
      }
    }
    return bytes.toByteArray();
  }

  private static Part part(Dossier.Numbered numbered) {
    Dossier.Item item = numbered.item();
    BoardDrawing board = item.board();
    if (board != null) {
      double scale = LARGEST_FIGURE / Math.max(board.width(), board.height());
      return new Part(
          numbered,
          List.of(
              new Paragraph(
                  "Caption",
                  "Figure " + numbered.figure() + ". " + String.join(" ", item.lines()),
                  "en")),
          Math.round(scale * board.width()),
          Math.round(scale * board.height()));
    }
    List<Paragraph> paragraphs = new ArrayList<>();
    item.lines().forEach(line -> paragraphs.add(new Paragraph("Remark", line, "en")));
    Optional.ofNullable(item.text()).ifPresent(text -> addWords(text, paragraphs));
    return new Part(numbered, paragraphs, 0, 0);
  }

  /** Each kind of words says whose it is, as on the record's page. */
  private static void addWords(RecordText text, List<Paragraph> paragraphs) {
    Evidence record = text.evidence();
    for (RecordText.Block block : text.content()) {
      paragraphs.add(
          new Paragraph(
              block.quoted() ? "Quote" : "Normal",
              block.spans().stream().map(RecordText.Span::text).collect(joining()).strip(),
              "en"));
      if (block.unsure()) {
        paragraphs.add(
            new Paragraph(
                "Remark", "The quotation marks do not show whose words those are.", "en"));
      }
    }
    if (record.content != null) {
      paragraphs.add(
          new Paragraph(
              "Remark",
              (text.hasQuotation() ? "Indented words are the source's. " : "")
                  + credit(record, "content"),
              "en"));
    }
    record.transcription.forEach(
        passage -> paragraphs.add(new Paragraph("Quote", passage.text(), passage.language())));
    if (!record.transcription.isEmpty()) {
      paragraphs.add(
          new Paragraph(
              "Remark",
              "A transcription. Words in square brackets are the transcriber's. "
                  + credit(record, "transcription"),
              "en"));
    }
    if (record.rules != null) {
      paragraphs.add(new Paragraph("Normal", record.rules, "en"));
      paragraphs.add(
          new Paragraph(
              "Remark",
              "A modern summary of the rules, and not the source's words. "
                  + credit(record, "rules"),
              "en"));
    }
  }

  private static String credit(Evidence record, String field) {
    String editor = record.editorOf(field);
    return editor != null
        ? "As edited by " + editor + "."
        : "Kept as received" + (record.compiler == null ? "." : " from " + record.compiler + ".");
  }

  /**
   * For programs that show no SVG. It has no lettering, which would need fonts that a server may
   * lack.
   */
  private static byte[] png(String svg, BoardDrawing board) throws IOException {
    SVGDocument drawing =
        requireNonNull(
            new SVGLoader()
                .load(
                    new ByteArrayInputStream(
                        svg.replaceAll("(?s)<text\\b.*?</text>", "").getBytes(UTF_8)),
                    null,
                    LoaderContext.createDefault()));
    double scale = Math.min(PIXELS_PER_UNIT, 1600.0 / Math.max(board.width(), board.height()));
    var image =
        new BufferedImage(
            (int) (scale * board.width()),
            (int) (scale * board.height()),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D canvas = image.createGraphics();
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    canvas.setBackground(Color.WHITE);
    canvas.clearRect(0, 0, image.getWidth(), image.getHeight());
    drawing.render(null, canvas, new ViewBox(image.getWidth(), image.getHeight()));
    canvas.dispose();
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    }
    return bytes.toByteArray();
  }

  private static void put(ZipOutputStream zip, String name, TemplateInstance part)
      throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    zip.write(part.render().strip().getBytes(UTF_8));
  }

  @CheckedTemplate(basePath = "word", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance types();

    static native TemplateInstance packageLinks();

    static native TemplateInstance documentLinks(List<Part> parts);

    static native TemplateInstance document(Dossier dossier, List<Part> parts, String link);

    static native TemplateInstance footnotes(List<Part> parts);

    static native TemplateInstance styles();

    static native TemplateInstance settings();

    static native TemplateInstance figure(BoardDrawing board);
  }
}
