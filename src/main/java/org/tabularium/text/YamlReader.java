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
  private static final int MOST_EXPANDED_CHARACTERS = 5 * MOST_CHARACTERS;
  private static final int DEEPEST = 16;

  private final String file;
  private int values;

  private int characters;

  private final int[] codePoints;

  private YamlReader(String file, String text) {
    this.codePoints = text.codePoints().toArray();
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
      return new YamlReader(file, text).convert(root, line(root), 0);
    } catch (MarkedYAMLException e) {
      int line = e.getProblemMark() == null ? 1 : e.getProblemMark().getLine() + 1;
      throw new Mistake(file, line, "not valid YAML: " + explain(e));
    } catch (YAMLException e) {
      throw new Mistake(file, 1, "not valid YAML: " + e.getMessage());
    } catch (IllegalArgumentException noCharacter) {
      throw new Mistake(file, 1, "not valid YAML: a \\U, \\u or \\x stands for no character");
    }
  }

  /** The parser's complaint, in words for someone who does not program. */
  private static String explain(MarkedYAMLException e) {
    String problem = String.valueOf(e.getProblem());
    if (problem.startsWith("mapping values are not allowed")) {
      return "check the indentation, and put text that holds a colon in straight quotation marks"
          + " (\"), not curly ones";
    }
    if (problem.contains("(TAB)")) {
      return "indent with spaces, not tabs";
    }
    if (problem.startsWith("expected <block end>")) {
      return "this line does not line up with those above it, or has text after a closing quotation"
          + " mark";
    }
    return e.getContextMark() == null || e.getContext() == null
        ? problem
        : problem
            + " ("
            + e.getContext()
            + " from line "
            + (e.getContextMark().getLine() + 1)
            + ")";
  }

  /**
   * YAML takes " #3 of Murray" for a comment, and would drop it unseen. A comment has a space after
   * its sign.
   */
  private void checkNotCutShort(ScalarNode scalar) {
    int line = scalar.getEndMark().getLine();
    int end = scalar.getEndMark().getIndex();
    if (scalar.isPlain()
        && end + 3 <= codePoints.length
        && new String(codePoints, end, 3).matches(" #\\d")) {
      throw new Mistake(
          file,
          line + 1,
          "a # begins a comment, so the text would be cut short here; put it in quotation marks");
    }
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
        if (mapping.getFlowStyle() == org.yaml.snakeyaml.DumperOptions.FlowStyle.FLOW
            && entry.getValueNode() instanceof ScalarNode value
            && value.getValue().isEmpty()) {
          throw new Mistake(
              file,
              keyLine,
              Words.quoted(key)
                  + " has no value; within { } a comma begins a new key, so separate points with"
                  + " spaces");
        }
        if (entries.put(key, convert(entry.getValueNode(), keyLine, depth + 1)) != null) {
          throw new Mistake(
              file,
              keyLine,
              Words.quoted(key)
                  + " is given twice; if a new item begins here, put a dash before it");
        }
      }
      return new Node(file, line, null, null, entries);
    }
    String text = ((ScalarNode) yaml).getValue();
    characters += text.length();
    if (characters > MOST_EXPANDED_CHARACTERS) {
      throw new Mistake(
          file,
          line,
          "with its aliases written out, the file is longer than "
              + Words.count(MOST_EXPANDED_CHARACTERS, "character"));
    }
    checkNotCutShort((ScalarNode) yaml);
    if (text.codePoints()
        .anyMatch(each -> each == 0 || Character.getType(each) == Character.SURROGATE)) {
      throw new Mistake(file, line, "no text can hold a NUL character, or half of a character");
    }
    return new Node(file, line, text.strip(), null, null);
  }

  private static int line(org.yaml.snakeyaml.nodes.Node yaml) {
    return yaml.getStartMark().getLine() + 1;
  }
}
