package org.tabularium.exchange.citing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.undercouch.citeproc.CSL;
import de.undercouch.citeproc.ItemDataProvider;
import de.undercouch.citeproc.csl.CSLCitation;
import de.undercouch.citeproc.csl.CSLCitationItemBuilder;
import de.undercouch.citeproc.csl.CSLItemData;
import de.undercouch.citeproc.csl.CSLLabel;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jsoup.Jsoup;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.reference.Locator;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * A CSL style. One is slow to read, so those last used are kept, and serve one caller at a time.
 */
public final class Style {
  /** The 18th edition drops the place of publication, which an old book is known by. */
  public static final String CHICAGO = "chicago-notes-bibliography-17th-edition";

  public static final String MLA = "modern-language-association";
  public static final String APA = "apa";

  /** In a style without footnotes, both notes are its citation in the text. */
  public enum Form {
    NOTE,
    SHORT_NOTE,
    ENTRY
  }

  /** Plain text, never markup. */
  public record Run(String text, boolean italic) {}

  private static final int MOST_KEPT = 12;

  /**
   * Stands for a locator that is more than pages, which a style would label and shorten as pages.
   */
  private static final String PLACEHOLDER = "987654321";

  private static final List<String> ROMAN =
      List.of(
          "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split(" ", -1));
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, Style> KEPT = new LinkedHashMap<>(MOST_KEPT, 1, true);

  public final String id;
  private final StyleFile file;
  private final Map<List<Boolean>, CSL> processors = new HashMap<>();
  private final OneItem items = new OneItem();

  private Style(String id) {
    this.id = id;
    this.file = new StyleFile(id);
  }

  /** Refuses an id that no packaged style has. */
  public static synchronized Style named(String typed) {
    String slug = Words.slug(typed);
    String id = Map.of("chicago", CHICAGO, "mla", MLA).getOrDefault(slug, slug);
    Style style = KEPT.computeIfAbsent(id, Style::new);
    if (KEPT.size() > MOST_KEPT) {
      KEPT.remove(KEPT.keySet().iterator().next());
    }
    return style;
  }

  public String title() {
    return file.title;
  }

  public boolean hasNotes() {
    return file.hasNotes();
  }

  /** An entry takes no locator. */
  public synchronized List<Run> format(Work work, Form form, @Nullable String locator) {
    String place =
        form == Form.ENTRY || locator == null ? "" : locator.replaceAll("(?<=\\w)-(?=\\w)", "–");
    if (work.isGivenWhole()) {
      String whole =
          place.isEmpty()
              ? work.text("title")
              : work.text("title").replaceFirst("\\.$", "") + ", at " + place + ".";
      return List.of(
          new Run(Words.joined(" ", whole, form == Form.ENTRY ? work.text("URL") : ""), false));
    }
    ObjectNode item = work.cslJson();
    if (work.type != Work.Type.PAGE) {
      item.put("title-short", shortTitle(work.text("title")));
    }
    // A style puts its own marks round a title, and calls only a figure a volume.
    if (work.type != Work.Type.BOOK && work.text("title").matches("[\"“].*|.*[\"”]")) {
      item.put("title", work.text("title").replaceAll("[\"“]([^\"“”]+)[\"”]", "‘$1’"));
    }
    if (ROMAN.contains(work.text("volume"))) {
      item.put("volume", String.valueOf(ROMAN.indexOf(work.text("volume")) + 1));
    }
    if (form == Form.SHORT_NOTE && item.has("author")) {
      item.remove(List.of("editor", "translator"));
    }
    if (form == Form.ENTRY && file.hasBibliography()) {
      List<Run> entry = entry(item);
      // Some styles list no ancient work or manuscript, but a reader has asked for an entry.
      return entry.isEmpty() ? entry(item.put("type", "book")) : entry;
    }
    boolean pages = work.type != Work.Type.CLASSIC && Locator.isOnlyPages(place);
    boolean labelled = work.type != Work.Type.CLASSIC && Locator.beginsWithPage(place);
    var cited = new CSLCitationItemBuilder(work.id);
    if (!place.isEmpty()) {
      cited.locator(pages ? place : PLACEHOLDER).label(CSLLabel.PAGE);
    }
    String html =
        processor(item, form == Form.SHORT_NOTE, !place.isEmpty())
            .makeCitation(new CSLCitation(cited.build()))
            .get(0)
            .getText();
    return runs(html).stream()
        .map(
            run ->
                new Run(
                    run.text.replaceFirst(
                        (labelled ? "" : "(?:\\b\\p{L}{1,4}\\.\\h?)?") + PLACEHOLDER,
                        Matcher.quoteReplacement(place)),
                    run.italic))
        .toList();
  }

  public String plain(Work work, Form form, @Nullable String locator) {
    return format(work, form, locator).stream().map(Run::text).collect(joining());
  }

  private List<Run> entry(ObjectNode item) {
    CSL processor = processor(item, false, false);
    processor.registerCitationItems(item.get("id").asText());
    return runs(String.join("", processor.makeBibliography().getEntries()));
  }

  private CSL processor(ObjectNode item, boolean citedBefore, boolean withPages) {
    items.item =
        CSLItemData.fromJson(JSON.convertValue(item, new TypeReference<Map<String, Object>>() {}));
    CSL processor =
        processors.computeIfAbsent(
            List.of(citedBefore, withPages), unread -> load(file.text(citedBefore, withPages)));
    processor.reset();
    processor.setOutputFormat("html");
    return processor;
  }

  private CSL load(String text) {
    try {
      return Uncheck.get(() -> new CSL(items, text, file.locale));
    } catch (IllegalStateException unreadable) {
      throw new Refusal(
          "The processor cannot read the style " + id + ". Choose another.", unreadable);
    }
  }

  private static String shortTitle(String title) {
    return title.split("(?<=\\p{L}{3})[:.] |—", 2)[0];
  }

  /**
   * CSL has no "et al." of a work's own, so it is passed as a name, and loses its "and" here. The
   * processor also leaves the marks round an empty part, and spells out a label that APA shortens.
   */
  private String tidy(String text) {
    String tidied =
        text.replaceAll(",? (?:and|&) et al\\.", " et al.")
            .replace("(; ", "(")
            .replace(", , ", ", ")
            .replaceAll("(?<!\\. )\\. \\. (?=\\p{Lu})", ". ");
    return id.equals(APA) ? tidied.replaceAll("\\(Editor(s?)\\)", "(Ed$1.)") : tidied;
  }

  private List<Run> runs(String html) {
    List<Run> runs =
        Jsoup.parseBodyFragment(
                html.strip().replaceAll(">\\s*\n\\s*<", "><").replace("</div><div", "</div> <div"))
            .nodeStream(TextNode.class)
            .map(
                node ->
                    new Run(
                        tidy(node.text()),
                        requireNonNull(node.parent()).closest("i, [style*=italic]") != null))
            .toList();
    return runs.stream().allMatch(run -> run.text.isBlank()) ? List.of() : runs;
  }

  private static final class OneItem implements ItemDataProvider {
    private @Nullable CSLItemData item;

    @Override
    public @Nullable CSLItemData retrieveItem(String id) {
      return item;
    }

    @Override
    public Collection<String> getIds() {
      return Stream.ofNullable(item).map(CSLItemData::getId).toList();
    }
  }
}
