package org.tabularium.ingest.omeka;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.tabularium.ingest.describe.DiaryPages;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.Html;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.Words;

/** An item's page in HTML, as Omeka S themes and the Scripto module write it. */
final class SavedPage {
  private static final String PROPERTY =
      ".property:has(.value, dd), dl:not(.property, :has(.property)) > dt";

  /** Where a transcription stands when it is no property of the item. */
  private static final String TRANSCRIPT =
      ".media.html, .mw-parser-output, textarea.wikitext-editor-text";

  /** A page that was saved by somebody signed in has private values too, each with this mark. */
  private static final String PRIVATE = ".private, :has(.o-icon-private)";

  private SavedPage() {}

  static boolean fits(Document page) {
    return page.selectFirst(PROPERTY) != null || page.selectFirst(TRANSCRIPT) != null;
  }

  static List<Item> items(Document page) {
    List<Property> properties = new ArrayList<>();
    List<Property> hidden = new ArrayList<>();
    page.select(".value .language, dd .language, .field-term, .annotation-btn, .media.html > h3")
        .remove();
    for (Element property : page.select(PROPERTY)) {
      boolean bare = property.nameIs("dt");
      Element label = bare ? property : property.selectFirst("dt, h2, h3, h4, h5, .label");
      String name = label == null ? "" : Words.squeeze(label.text()).replaceFirst(":$", "");
      if (!name.isEmpty() && !name.matches("(?i)item sets|site pages|media")) {
        for (Element value : values(property)) {
          if (value.is(PRIVATE)) {
            hidden.add(Property.named(name, Html.text(value)));
          } else {
            properties.add(Property.named(name, Html.text(value)));
          }
        }
      }
    }
    var item =
        new Item(
            Math.max(1, page.body().sourceRange().start().lineNumber()),
            Html.text(page.body()),
            properties);
    if (!item.has(Role.TRANSCRIPTION)) {
      page.select(TRANSCRIPT).stream()
          .limit(1)
          .forEach(text -> properties.add(Property.named("Transcription", Html.text(text))));
    }
    if (!item.has(Role.TITLE)) {
      heading(page)
          .filter(
              title ->
                  hidden.stream().map(Property::value).map(Words::squeeze).noneMatch(title::equals))
          .ifPresent(title -> properties.add(Property.named("Title", title)));
    }
    // A theme may show a summary of the properties above the whole list.
    return List.of(
        new Item(item.line(), item.text(), properties.stream().distinct().toList(), hidden));
  }

  private static List<Element> values(Element property) {
    if (property.nameIs("dt")) {
      return property.nextElementSiblings().stream()
          .takeWhile(sibling -> sibling.nameIs("dd"))
          .toList();
    }
    List<Element> values = property.select(".value");
    return values.isEmpty() ? property.select("dd") : values;
  }

  private static Optional<String> heading(Document page) {
    return page.select("h1, h2, h3, .title").stream()
        .map(Element::text)
        .filter(text -> DiaryPages.id(text).isPresent())
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(
                        page.selectFirst(".post-title, h1 .title, h2 .title, #content h2, main h1"))
                    .map(Element::text));
  }
}
