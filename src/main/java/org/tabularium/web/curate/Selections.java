package org.tabularium.web.curate;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.tabularium.curation.Problems;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequests;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The records that a curator has chosen from a search or a list of problems. */
@ApplicationScoped
public class Selections {
  /**
   * Some records.
   *
   * @param kept what a form must send to choose them again
   * @param list the address of the list that they were chosen from
   */
  public record Selection(List<String> ids, List<Map.Entry<String, String>> kept, String list) {}

  @Inject Problems problems;
  @Inject Search search;
  @Inject SearchRequests requests;

  /** Each {@code evidence}; or with {@code all}, the whole of the {@code list}. */
  public Selection of(Parameters given) {
    String list = requireNonNullElse(given.one("list"), "/search");
    if (!list.matches("/(?:search|curate/problems)(?:\\?\\S*)?")) {
      throw new Refusal(
          "Records are chosen from a search or a list of problems, and not from "
              + Words.quoted(list)
              + ".");
    }
    boolean all = given.one("all") != null;
    List<String> ids = all ? everyIdIn(list) : given.all("evidence");
    if (ids.isEmpty()) {
      throw new Refusal(
          all
              ? "That list has no record now."
              : "No record is ticked. Go back, and tick some or choose them all.");
    }
    return new Selection(
        ids,
        new Parameters(all ? Map.of("all", List.of("yes")) : Map.of("evidence", ids))
            .with("list", list)
            .pairs(),
        list);
  }

  private List<String> everyIdIn(String list) {
    Parameters parameters = Parameters.in(list);
    return list.startsWith("/search")
        ? search.ids(requests.read(parameters))
        : problems.ids(Problems.Question.of(parameters));
  }
}
