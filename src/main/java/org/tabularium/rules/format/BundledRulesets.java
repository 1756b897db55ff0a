package org.tabularium.rules.format;

import java.util.Comparator;
import java.util.List;
import org.tabularium.text.BundledData;

/** The ruleset files that ship under {@code data/rulesets/}, each named after its id. */
public final class BundledRulesets {
  private static final String FOLDER = "rulesets";

  private BundledRulesets() {}

  /** Paths below {@code data/}. Earlier versions, which are kept in subfolders, come first. */
  public static List<String> files() {
    return BundledData.list(FOLDER).stream()
        .filter(path -> path.endsWith(".yaml"))
        .sorted(Comparator.comparing(path -> path.lastIndexOf('/') == FOLDER.length()))
        .toList();
  }

  public static List<String> ids() {
    return files().stream()
        .map(path -> path.substring(FOLDER.length() + 1).replaceFirst("\\.yaml$", ""))
        .filter(id -> !id.contains("/"))
        .toList();
  }

  /** The ids of a game's rulesets. */
  public static List<String> of(String game) {
    return ids().stream().filter(id -> read(id).heading().game().equals(game)).toList();
  }

  public static String path(String id) {
    return FOLDER + "/" + id + ".yaml";
  }

  public static Ruleset read(String id) {
    return RulesetReader.read("data/" + path(id), BundledData.text(path(id)));
  }
}
