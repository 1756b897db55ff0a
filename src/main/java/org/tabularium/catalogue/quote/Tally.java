package org.tabularium.catalogue.quote;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.tabularium.rules.format.Basis;
import org.tabularium.rules.format.Role;
import org.tabularium.text.Words;

/** How many rules are played on each basis, and how many clauses are not played at all. */
public record Tally(Map<Basis, Integer> played, int remarks, int notPlayed) {
  /** {@code key} is a basis or a role, and {@code text} is "4 attested". */
  public record Count(String key, String text, String meaning) {}

  public static Tally of(List<TracedClause> clauses) {
    Map<Basis, Integer> played = new EnumMap<>(Basis.class);
    Map<Role, Integer> roles = new EnumMap<>(Role.class);
    for (TracedClause traced : clauses) {
      roles.merge(traced.clause().role(), 1, Integer::sum);
      if (traced.clause().role() == Role.PLAYED) {
        played.merge(traced.basis(), 1, Integer::sum);
      }
    }
    return new Tally(
        played, roles.getOrDefault(Role.REMARK, 0), roles.getOrDefault(Role.NOT_PLAYED, 0));
  }

  public List<Count> counts() {
    List<Count> counts = new ArrayList<>();
    played.forEach(
        (basis, count) ->
            counts.add(new Count(basis.key(), count + " " + basis.key(), basis.meaning())));
    if (remarks > 0) {
      counts.add(
          new Count(
              Role.REMARK.key(), Words.count(remarks, Role.REMARK.label()), Role.REMARK.meaning()));
    }
    if (notPlayed > 0) {
      counts.add(
          new Count(
              Role.NOT_PLAYED.key(),
              notPlayed + " " + Role.NOT_PLAYED.label(),
              Role.NOT_PLAYED.meaning()));
    }
    return counts;
  }

  /** "4 attested, 2 inferred, 1 remark, 1 not played". */
  public String summary() {
    return counts().stream().map(Count::text).collect(joining(", "));
  }
}
