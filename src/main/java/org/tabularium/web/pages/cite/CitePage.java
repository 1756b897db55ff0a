package org.tabularium.web.pages.cite;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.exchange.citing.Style;
import org.tabularium.text.Parameters;
import org.tabularium.web.pages.Choice;

/**
 * What "Cite this" shows: the evidence itself first, and then the thing whose page it is.
 *
 * @param object a museum and its number for the object, or nothing
 * @param styleParameter its name, which for a reconstruction must be no option's
 */
public record CitePage(
    String noun,
    String address,
    String object,
    List<Cited> sources,
    Cited own,
    Style style,
    String styleParameter,
    Parameters parameters) {
  /** A work, and the place in it that is cited. */
  public record Cited(String name, Metadata metadata, @Nullable String locator) {}

  /** One way of writing a citation. */
  public record Line(String label, List<Style.Run> runs) {}

  private static final List<String> OFFERED =
      List.of(
          Style.CHICAGO,
          "chicago-notes-bibliography",
          "chicago-author-date",
          Style.MLA,
          Style.APA,
          "mhra-notes",
          "new-harts-rules-notes",
          "harvard-cite-them-right",
          "antiquity",
          "american-journal-of-archaeology",
          "society-for-american-archaeology",
          "deutsches-archaologisches-institut");

  public List<Line> lines(Cited cited) {
    return Stream.of(Style.Form.values())
        .filter(form -> form != Style.Form.SHORT_NOTE || style.hasNotes())
        .map(
            form -> new Line(label(form), style.format(cited.metadata.work(), form, cited.locator)))
        .toList();
  }

  public String chosenStyle() {
    return style.id.equals(Style.CHICAGO) ? "" : style.id;
  }

  public List<Choice> usualStyles() {
    return Stream.of(
            Map.entry("Chicago", Style.CHICAGO),
            Map.entry("MLA", Style.MLA),
            Map.entry("APA", Style.APA))
        .map(
            each ->
                new Choice(
                    each.getKey(),
                    parameters.with(styleParameter, each.getValue()).link(""),
                    each.getValue().equals(style.id)))
        .toList();
  }

  public List<String> offeredStyles() {
    return OFFERED;
  }

  /** What the form must carry along, so that another style cites the same thing. */
  public List<Map.Entry<String, String>> hidden() {
    return parameters
        .with(styleParameter)
        .with(noun.equals("source") ? "pages" : styleParameter)
        .pairs();
  }

  private String label(Style.Form form) {
    return switch (form) {
      case NOTE -> style.hasNotes() ? "Footnote" : "In the text";
      case SHORT_NOTE -> "Short note";
      case ENTRY -> "Bibliography";
    };
  }
}
