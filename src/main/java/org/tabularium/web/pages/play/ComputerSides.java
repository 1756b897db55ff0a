package org.tabularium.web.pages.play;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Rules;
import org.tabularium.text.Parameters;
import org.tabularium.web.pages.Choice;

/** The sides that the computer plays, as a list such as "2,4", and those that it could. */
record ComputerSides(Rules rules, String chosen) {
  static ComputerSides of(Rules rules, Parameters parameters) {
    return new ComputerSides(rules, read(parameters, rules.sides().size()));
  }

  /** A side's number, or several with commas between. */
  private static String read(Parameters parameters, int sides) {
    return Stream.of(requireNonNullElse(parameters.one("computer"), "").split(",", -1))
        .map(side -> parameters.with("computer", side).integer("computer", 1, sides))
        .filter(Objects::nonNull)
        .distinct()
        .sorted()
        .map(String::valueOf)
        .collect(joining(","));
  }

  /**
   * Whom the computer can play: a team, or where there are many, all but one. Each link is a list
   * of sides.
   */
  List<Choice> choices() {
    Map<String, String> offered =
        new LinkedHashMap<>(Map.of("0", rules.sides().size() == 2 ? "neither side" : "no side"));
    for (int team = 0; team < rules.teams(); team++) {
      int own = team;
      String name = rules.teamNames().get(team);
      offered.put(sides(side -> rules.team(side) == own), name);
      if (rules.teams() > 2) {
        offered.put(sides(side -> rules.team(side) != own), "all but " + name);
      }
    }
    offered.putIfAbsent(chosen.isEmpty() ? "0" : chosen, "sides " + chosen);
    return offered.entrySet().stream()
        .map(each -> new Choice(each.getValue(), each.getKey(), each.getKey().equals(chosen)))
        .toList();
  }

  private String sides(IntPredicate wanted) {
    return IntStream.range(0, rules.sides().size())
        .filter(wanted)
        .mapToObj(side -> String.valueOf(side + 1))
        .collect(joining(","));
  }
}
