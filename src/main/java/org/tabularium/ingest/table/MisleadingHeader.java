package org.tabularium.ingest.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.BundledData;
import org.tabularium.text.Node;

/** A header that does not mean what it says in some tables, from {@code data/headers.yaml}. */
record MisleadingHeader(
    Set<String> headers, Set<String> beside, @Nullable Pattern holding, String because) {
  private static final List<MisleadingHeader> ALL =
      BundledData.yaml("headers.yaml").list("exceptions").stream()
          .map(node -> node.only("headers", "beside", "holding", "because"))
          .map(
              node ->
                  new MisleadingHeader(
                      keys(node, "headers"),
                      keys(node, "beside"),
                      node.find("holding")
                          .map(pattern -> Pattern.compile(pattern.text(), Pattern.DOTALL))
                          .orElse(null),
                      node.get("because").text()))
          .toList();

  /** Why a column has no role, if it has none. A Dublin Core header means what it says. */
  static Optional<String> reason(
      String header, List<String> allKeys, Supplier<List<String>> cells) {
    String key = Role.key(header);
    return header.matches("(?i)(?:dc|dct|dcterms|dublin core)\\W.*")
        ? Optional.empty()
        : ALL.stream()
            .filter(each -> each.headers.contains(key) && each.applies(allKeys, cells.get()))
            .map(MisleadingHeader::because)
            .findFirst();
  }

  private boolean applies(List<String> allKeys, List<String> cells) {
    return allKeys.stream().anyMatch(beside::contains)
        || (holding != null
            && 2 * cells.stream().filter(holding.asMatchPredicate()).count() > cells.size());
  }

  private static Set<String> keys(Node node, String name) {
    return node.texts(name).stream().map(Role::key).collect(Collectors.toSet());
  }
}
