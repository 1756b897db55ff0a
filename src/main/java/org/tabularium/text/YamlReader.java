package org.tabularium.text;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Reads YAML as plain text values with line numbers. It builds no objects, and "no" stays a word.
 */
public final class YamlReader {
  public static final int MOST_CHARACTERS = 200_000;
  private static final int MOST_VALUES = 20_000;
  private static final int DEEPEST = 16;

  private final String file;
  private int values;

  private YamlReader(String file) {
    this.file = file;
  }

  public static Node read(String file, String text) {
    if (text.length() > MOST_CHARACTERS) {
      throw new Mistake(file, 1, "the file is longer than " + MOST_CHARACTERS + " characters");
    }
    var options = new LoaderOptions();
    options.setNestingDepthLimit(DEEPEST);
    try {
      var root = new Yaml(options).compose(new StringReader(text));
      if (root == null) {
        throw new Mistake(file, 1, "the file is empty");
      }
      return new YamlReader(file).convert(root, line(root), 0);
    } catch (MarkedYAMLException e) {
      int line = e.getProblemMark() == null ? 1 : e.getProblemMark().getLine() + 1;
      throw new Mistake(file, line, "not valid YAML: " + e.getProblem() + hint(e));
    } catch (YAMLException e) {
      throw new Mistake(file, 1, "not valid YAML: " + e.getMessage());
    }
  }

  private static String hint(MarkedYAMLException e) {
    if (String.valueOf(e.getProblem()).startsWith("mapping values are not allowed")) {
      return "; check the indentation, and put text that holds a colon in quotation marks";
    }
    return e.getContextMark() == null || e.getContext() == null
        ? ""
        : " (" + e.getContext() + " from line " + (e.getContextMark().getLine() + 1) + ")";
  }

  private Node convert(org.yaml.snakeyaml.nodes.Node yaml, int line, int depth) {
    // Aliases are expanded here, so this is where a runaway one is caught.
    if (++values > MOST_VALUES || depth > DEEPEST) {
      throw new Mistake(
          file,
          line,
          "the file expands to more than " + MOST_VALUES + " values or " + DEEPEST + " levels");
    }
    if (yaml instanceof SequenceNode sequence) {
      List<Node> items = new ArrayList<>();
      sequence.getValue().forEach(item -> items.add(convert(item, line(item), depth + 1)));
      return new Node(file, line, null, items, null);
    }
    if (yaml instanceof MappingNode mapping) {
      Map<String, Node> entries = new LinkedHashMap<>();
      for (NodeTuple entry : mapping.getValue()) {
        int keyLine = line(entry.getKeyNode());
        String key = convert(entry.getKeyNode(), keyLine, depth + 1).text();
        if (entries.put(key, convert(entry.getValueNode(), keyLine, depth + 1)) != null) {
          throw new Mistake(file, keyLine, Words.quoted(key) + " is given twice");
        }
      }
      return new Node(file, line, null, null, entries);
    }
    return new Node(file, line, ((ScalarNode) yaml).getValue().strip(), null, null);
  }

  private static int line(org.yaml.snakeyaml.nodes.Node yaml) {
    return yaml.getStartMark().getLine() + 1;
  }
}
