package org.tabularium.web.pages.cite;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.reference.Name;
import org.tabularium.exchange.ExportFormat;
import org.tabularium.exchange.citing.Work;
import org.tabularium.rules.entry.Replay;
import org.tabularium.web.Citing;

/**
 * What a page tells programs of the work that it shows.
 *
 * @param citation the API's address of its citation
 */
public record Metadata(Work work, String citation) {
  /** Highwire's and Dublin Core's names, which Zotero and Google Scholar read. */
  public List<Map.Entry<String, String>> tags() {
    List<Map.Entry<String, String>> tags = new ArrayList<>();
    BiConsumer<String, String> tag = (name, content) -> tags.add(Map.entry(name, content));
    tag.accept("citation_title", work.text("title"));
    named(work.authors()).forEach(name -> tag.accept("citation_author", name.inverted()));
    named(work.editors()).forEach(name -> tag.accept("citation_editor", name.inverted()));
    tag.accept("citation_publication_date", work.date().replace('-', '/'));
    tag.accept(
        work.type == Work.Type.THESIS ? "citation_dissertation_institution" : "citation_publisher",
        work.text("publisher"));
    tag.accept(
        work.type == Work.Type.ARTICLE
            ? "citation_journal_title"
            : work.type == Work.Type.CHAPTER ? "citation_inbook_title" : "DC.relation.isPartOf",
        work.text("container-title"));
    tag.accept("citation_volume", work.text("volume"));
    tag.accept("citation_issue", work.text("issue"));
    tag.accept("citation_firstpage", work.pageRange().get(0));
    tag.accept("citation_lastpage", work.pageRange().get(1));
    tag.accept("citation_public_url", work.text("URL"));
    tag.accept("DC.title", work.text("title"));
    named(work.authors()).forEach(name -> tag.accept("DC.creator", name.inverted()));
    tag.accept("DC.type", work.type.csl);
    tag.accept("DC.date", work.date());
    tag.accept("DC.identifier", work.text("URL"));
    tag.accept("DC.rights", work.text("rights"));
    tags.removeIf(each -> each.getValue().isEmpty());
    return tags;
  }

  /** Safe inside a script element, since it has no angle bracket. */
  public String jsonLd() {
    ObjectNode thing =
        JsonNodeFactory.instance
            .objectNode()
            .put("@context", "https://schema.org")
            .put("@type", work.type.schemaOrg);
    BiConsumer<String, String> put =
        (name, text) ->
            Optional.of(text)
                .filter(filled -> !filled.isEmpty())
                .ifPresent(filled -> thing.put(name, filled));
    put.accept("name", work.text("title"));
    put.accept("url", work.text("URL"));
    put.accept("description", work.text("genre"));
    put.accept("datePublished", work.date());
    put.accept("isBasedOn", work.text("note").replaceFirst("^Source: ", ""));
    put.accept("copyrightNotice", work.text("rights"));
    put.accept("pagination", work.text("page"));
    named(work.authors()).forEach(name -> thing.withArrayProperty("author").add(agent(name)));
    named(work.editors()).forEach(name -> thing.withArrayProperty("editor").add(agent(name)));
    if (!work.text("publisher").isEmpty()) {
      thing.putObject("publisher").put("@type", "Organization").put("name", work.text("publisher"));
    }
    String whole = work.text("container-title") + work.text("archive");
    if (!whole.isEmpty()) {
      thing.putObject("isPartOf").put("@type", "CreativeWork").put("name", whole);
    }
    return thing.toString().replace("<", "\\u003c").replace(">", "\\u003e");
  }

  public String download(ExportFormat format) {
    return citation + (citation.contains("?") ? "&" : "?") + "format=" + format.key();
  }

  public List<ExportFormat> formats() {
    return ExportFormat.REFERENCES;
  }

  public String unapiId() {
    return UnApiIds.of(citation);
  }

  private static Stream<Name> named(List<Name> names) {
    return names.stream().filter(name -> name.kind() != Name.Kind.OTHERS);
  }

  /** One that may be a person or a body is called neither. */
  private static ObjectNode agent(Name name) {
    ObjectNode agent = JsonNodeFactory.instance.objectNode();
    if (name.kind() != Name.Kind.UNKNOWN) {
      agent.put("@type", name.kind() == Name.Kind.BODY ? "Organization" : "Person");
    }
    return agent.put("name", name.spoken());
  }

  public static Metadata of(LinkedRecord record, Citing citing) {
    return new Metadata(
        citing.record(record),
        "/api/v1/evidence/" + record.id() + "/citation?revision=" + record.revision());
  }

  public static Metadata of(Source source) {
    return new Metadata(Work.of(source), "/api/v1/sources/" + source.id + "/citation");
  }

  public static Metadata of(Replay replay, Citing citing) {
    return new Metadata(
        citing.reconstruction(replay),
        replay
            .parameters()
            .link("/api/v1/rulesets/" + replay.variant().ruleset().id() + "/citation"));
  }
}
