package org.tabularium.web.pages.dossier;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.exchange.citing.Style;
import org.tabularium.exchange.citing.Work;
import org.tabularium.language.Splitter;
import org.tabularium.text.Parameters;
import org.tabularium.web.pages.board.BoardDrawing;
import org.tabularium.web.pages.evidence.RecordText;

/** Gathered items in order, each with its footnote, and one bibliography. */
public record Dossier(String title, Style style, List<Item> items, List<Work> works) {
  public static final int MOST_ITEMS = 50;

  /**
   * A record, a position, or why neither can be shown.
   *
   * @param path its lasting address, without the host
   * @param lines a record's date and place, a figure's caption, or that reason
   */
  public record Item(
      String path,
      String heading,
      List<String> lines,
      @Nullable RecordText text,
      @Nullable BoardDrawing board,
      List<Style.Run> note) {
    public boolean missing() {
      return text == null && board == null;
    }
  }

  /**
   * An item with its numbers, from 1. Only a position has a figure, and one that is missing has no
   * footnote.
   */
  public record Numbered(Item item, int number, int footnote, int figure) {}

  public List<Numbered> numbered() {
    List<Numbered> all = new ArrayList<>();
    int footnotes = 0;
    int figures = 0;
    for (Item item : items) {
      all.add(
          new Numbered(
              item,
              all.size() + 1,
              item.missing() ? 0 : ++footnotes,
              item.board == null ? 0 : ++figures));
    }
    return all;
  }

  public List<List<Style.Run>> bibliography() {
    return works.stream()
        .map(work -> style.format(work, Style.Form.ENTRY, null))
        .distinct()
        .sorted(
            Comparator.comparing(
                entry -> Splitter.key(entry.stream().map(Style.Run::text).collect(joining()))))
        .toList();
  }

  public List<String> paths() {
    return items.stream().map(Item::path).toList();
  }

  public Parameters parameters() {
    return parameters(paths());
  }

  public String link() {
    return parameters().link("/dossier");
  }

  public String download(String format) {
    return parameters().with("format", format).link("/dossier");
  }

  /** With the item of that number so many places later. */
  public String moved(int number, int places) {
    List<String> paths = new ArrayList<>(paths());
    paths.add(number - 1 + places, paths.remove(number - 1));
    return parameters(paths).link("/dossier");
  }

  public String without(int number) {
    List<String> paths = new ArrayList<>(paths());
    paths.remove(number - 1);
    return parameters(paths).link("/dossier");
  }

  private Parameters parameters(List<String> paths) {
    return new Parameters(Map.of("item", paths))
        .with("title", title)
        .with("style", style.id.equals(Style.CHICAGO) ? "" : style.id);
  }
}
