package org.tabularium.exchange.citing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import de.undercouch.citeproc.CSL;
import de.undercouch.citeproc.ItemDataProvider;
import de.undercouch.citeproc.csl.CSLItemData;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** A bibliography's style, as CSL defines it. */
public enum Style {
  /** The 18th edition drops the place of publication, which an old book is known by. */
  CHICAGO("Chicago (17th edition)", "chicago-notes-bibliography-17th-edition"),
  MLA("MLA", "modern-language-association"),
  APA("APA", "apa");

  /** Plain text, never markup. */
  public record Run(String text, boolean italic) {}

  public final String label;
  private final String file;

  Style(String label, String file) {
    this.label = label;
    this.file = file;
  }

  public List<Run> format(Work work) {
    return work.type == Work.Type.WHOLE
        ? List.of(new Run((work.text("title") + " " + work.text("URL")).strip(), false))
        : Processor.of(this).format(work);
  }

  public String plain(Work work) {
    return format(work).stream().map(Run::text).collect(joining());
  }

  /** A style is slow to read, so each is read once, and used by one caller at a time. */
  private static final class Processor implements ItemDataProvider {
    private static final Map<Style, Processor> LOADED = new ConcurrentHashMap<>();
    private static final ObjectMapper JSON = new ObjectMapper();

    private final CSL csl;
    private @Nullable CSLItemData item;

    private Processor(Style style) {
      try (InputStream file =
          requireNonNull(CSL.class.getResourceAsStream("/" + style.file + ".csl"))) {
        // A title's language is not known, and English capitals would spoil a French or a German
        // one.
        String asWritten =
            new String(file.readAllBytes(), UTF_8)
                .replaceAll("text-case=\"title\"(?=[^<>]* variable=\"(?:container-)?title\")", "");
        this.csl = new CSL(this, asWritten, "en-US");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    static Processor of(Style style) {
      return LOADED.computeIfAbsent(style, Processor::new);
    }

    synchronized List<Run> format(Work work) {
      item =
          CSLItemData.fromJson(
              JSON.convertValue(
                  work.cslJson(),
                  new com.fasterxml.jackson.core.type.TypeReference<Map<String, Object>>() {}));
      csl.reset();
      csl.setOutputFormat("html");
      csl.registerCitationItems(work.id);
      List<Run> runs = new ArrayList<>();
      Jsoup.parseBodyFragment(csl.makeBibliography().getEntries()[0].strip())
          .nodeStream(TextNode.class)
          .forEach(
              node ->
                  runs.add(
                      new Run(
                          node.text(),
                          requireNonNull(node.parent()).closest("i, [style*=italic]") != null)));
      return runs;
    }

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
