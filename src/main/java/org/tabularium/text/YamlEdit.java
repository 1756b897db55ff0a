package org.tabularium.text;

import static java.util.Objects.requireNonNull;

import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Changes one entry of a YAML file, and leaves its other lines and comments as they were typed. */
public final class YamlEdit {
  private final String text;
  private final MappingNode mapping;

  private YamlEdit(String text, List<Object> path) {
    this.text = text;
    var node = new Yaml().compose(new StringReader(text));
    for (Object step : path) {
      if (step instanceof String key) {
        node = ((MappingNode) node).getValue().get(indexOf((MappingNode) node, key)).getValueNode();
      } else if (node instanceof SequenceNode list) {
        node = list.getValue().get((Integer) step);
      }
    }
    this.mapping = (MappingNode) node;
  }

  /**
   * The text with an entry set, or with null, removed. A new one goes third, after the two that say
   * what the mapping is.
   *
   * @param path the keys and list positions that lead to the mapping, which is known to be there
   */
  public static String set(String text, List<Object> path, String key, @Nullable Object value) {
    Node root = YamlReader.read("ruleset", text);
    Object wanted = root.plain();
    Object target = wanted;
    for (Object step : path) {
      if (step instanceof String name) {
        target = requireNonNull(((Map<?, ?>) target).get(name));
      } else if (target instanceof List<?> list) {
        target = list.get((Integer) step);
      }
    }
    @SuppressWarnings("unchecked") // Node.plain makes every map so.
    var entries = (Map<String, Object>) target;
    if (Objects.equals(entries.get(key), value)) {
      return text;
    }
    entries.compute(key, (name, old) -> value);
    var edit = new YamlEdit(text, path);
    // An alias makes one place stand for several, so the result is read again.
    try {
      String changed = edit.with(key, value);
      if (YamlReader.read("ruleset", changed).plain().equals(wanted)) {
        return changed;
      }
    } catch (Mistake | YAMLException | IndexOutOfBoundsException misplaced) {
      throw edit.refusal(key);
    }
    throw edit.refusal(key);
  }

  private Refusal refusal(String key) {
    return new Refusal(
        "At line "
            + (mapping.getStartMark().getLine() + 1)
            + ", "
            + Words.quoted(key)
            + " cannot be changed alone. Write out any alias (*) or anchor (&) there, and try"
            + " again.");
  }

  private String with(String key, @Nullable Object value) {
    List<NodeTuple> entries = mapping.getValue();
    int index = indexOf(mapping, key);
    NodeTuple at = entries.get(index < 0 ? Math.min(2, entries.size() - 1) : index);
    int start = offset(at.getKeyNode().getStartMark());
    if (value == null) {
      return index < entries.size() - 1
          ? splice(start, offset(entries.get(index + 1).getKeyNode().getStartMark()), "")
          : splice(text.substring(0, start).stripTrailing().length(), end(at.getValueNode()), "");
    }
    String indent = " ".repeat(at.getKeyNode().getStartMark().getColumn());
    String entry =
        isFlow(mapping)
            ? key + ": " + YamlWriter.inline(value)
            : YamlWriter.entry(key, value, indent);
    return index < 0
        ? splice(start, start, entry + (isFlow(mapping) ? ", " : "\n" + indent))
        : splice(start, end(at.getValueNode()), entry);
  }

  private String splice(int start, int end, String between) {
    return text.substring(0, start) + between + text.substring(end);
  }

  /** The parser counts the blank lines and comments after a block as part of it. */
  private int end(org.yaml.snakeyaml.nodes.Node node) {
    if (node instanceof SequenceNode list && !isFlow(list)) {
      return end(list.getValue().get(list.getValue().size() - 1));
    }
    if (node instanceof MappingNode map && !isFlow(map)) {
      return end(map.getValue().get(map.getValue().size() - 1).getValueNode());
    }
    return text.substring(0, offset(node.getEndMark())).stripTrailing().length();
  }

  private int offset(Mark mark) {
    return text.offsetByCodePoints(0, mark.getIndex());
  }

  private static boolean isFlow(CollectionNode<?> node) {
    return node.getFlowStyle() == DumperOptions.FlowStyle.FLOW;
  }

  private static int indexOf(MappingNode mapping, String key) {
    return mapping.getValue().stream()
        .map(entry -> ((ScalarNode) entry.getKeyNode()).getValue().strip())
        .toList()
        .indexOf(key);
  }
}
