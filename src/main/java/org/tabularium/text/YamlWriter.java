package org.tabularium.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** Writes texts, lists and maps as a person would in YAML, for {@link YamlReader} to read. */
public final class YamlWriter {
  private YamlWriter() {}

  /**
   * "key: value". A list of maps has a line to each of their entries, and any other value one line.
   *
   * @param indent what stands before the key in its line
   */
  public static String entry(String key, Object value, String indent) {
    if (value instanceof List<?> items
        && !items.isEmpty()
        && items.stream().allMatch(Map.class::isInstance)) {
      String inner = indent + "    ";
      return inline(key)
          + ":"
          + items.stream()
              .map(
                  item ->
                      ((Map<?, ?>) item)
                          .entrySet().stream()
                              .map(each -> entry(each.getKey().toString(), each.getValue(), inner))
                              .collect(joining("\n" + inner, "\n" + indent + "  - ", "")))
              .collect(joining());
    }
    return inline(key)
        + ": "
        + (value instanceof String text && !text.contains("\n")
            ? dump(Map.of("k", value), DumperOptions.FlowStyle.BLOCK, 3, 0)
            : inline(value));
  }

  /** On one line, and safe within brackets. */
  static String inline(Object value) {
    return dump(List.of(value), DumperOptions.FlowStyle.FLOW, 1, 1);
  }

  private static String dump(Object wrapped, DumperOptions.FlowStyle style, int before, int after) {
    var options = new DumperOptions();
    options.setDefaultFlowStyle(style);
    options.setSplitLines(false);
    options.setDereferenceAliases(true);
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);

    var loading = new LoaderOptions();
    // Every value is read as text, so "no" and "3" need no quotation marks.
    Resolver textOnly =
        new Resolver() {
          @Override
          protected void addImplicitResolvers() {}
        };
    String text =
        new Yaml(new SafeConstructor(loading), new Representer(options), options, loading, textOnly)
            .dump(wrapped)
            .strip();
    return text.substring(before, text.length() - after);
  }
}
