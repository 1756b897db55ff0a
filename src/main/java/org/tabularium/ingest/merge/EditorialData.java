package org.tabularium.ingest.merge;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Span;
import org.tabularium.text.BundledData;
import org.tabularium.text.Node;

/** What the project's editors add to some records, from {@code data/editorial.yaml}. */
public record EditorialData(String editor, Map<String, Evidence> additions) {
  static EditorialData bundled() {
    Node root = BundledData.yaml("editorial.yaml").only("editor", "records", "sources");
    String editor = root.get("editor").text();
    Map<String, Evidence> additions = new HashMap<>();
    root.entries("records").forEach((id, node) -> additions.put(id, read(node, editor)));
    return new EditorialData(editor, additions);
  }

  /** Gives the founding sources the parts that their citations lack, unless a curator has. */
  public static void describeSources() {
    BundledData.yaml("editorial.yaml")
        .entries("sources")
        .forEach(
            (id, node) ->
                Source.<Source>findByIdOptional(id)
                    .filter(source -> source.edited.isEmpty())
                    .ifPresent(
                        source -> {
                          node.only("author", "year", "title", "holder", "city", "note");
                          source.author = node.get("author").text();
                          source.year = node.get("year").integer(1, 9999);
                          source.title = node.get("title").text();
                          source.publisher = node.get("holder").text();
                          source.city = node.get("city").text();
                          source.note = node.get("note").text();
                        }));
  }

  Evidence applyTo(Evidence record) {
    var credit = Evidence.Credit.editor(editor);
    return additions.containsKey(record.id) || record.credits.containsValue(credit)
        ? new Merge(record, conflict -> {})
            .fromEditor(additions.getOrDefault(record.id, new Evidence()), credit)
        : record;
  }

  private static Evidence read(Node node, String editor) {
    node.only(
        "heading",
        "compiler",
        "games",
        "places",
        "confidence",
        "uncertainty",
        "parallel",
        "notes",
        "spans");
    var evidence = new Evidence();
    evidence.heading = node.textOrNull("heading");
    evidence.compiler = node.textOrNull("compiler");
    evidence.games = node.texts("games");
    evidence.places = node.texts("places");
    node.find("confidence")
        .ifPresent(
            confidence -> {
              evidence.confidence = confidence.integer(0, 100);
              evidence.confidenceBy = editor;
            });
    evidence.uncertainty = node.texts("uncertainty");
    evidence.notes = node.texts("notes");
    evidence.spans =
        node.list("spans").stream()
            .map(span -> span.only("voice", "from", "to"))
            .map(
                span ->
                    new Span(
                        span.get("voice").text(),
                        span.find("from").map(Node::text).orElse(""),
                        span.find("to").map(Node::text).orElse(""),
                        editor))
            .toList();
    evidence.parallel =
        node.entries("parallel").entrySet().stream()
            .map(
                row -> {
                  Map<String, String> starts = new TreeMap<>();
                  row.getValue()
                      .entries()
                      .forEach((language, start) -> starts.put(language, start.text()));
                  return new Evidence.Parallel(row.getKey(), starts);
                })
            .toList();
    return evidence;
  }
}
