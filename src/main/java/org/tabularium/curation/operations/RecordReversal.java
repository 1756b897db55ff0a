package org.tabularium.curation.operations;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.evidence.Redirects;
import org.tabularium.catalogue.quote.QuotingClauses;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.ingest.Progress;
import org.tabularium.ingest.merge.CuratorMerge;

/** Puts back the records that one operation changed. */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
class RecordReversal {
  /** A record on either side of an operation, with today's keys for what it links to. */
  private record Sides(ObjectNode before, ObjectNode after) {
    /** As they would have been, had an earlier change never been made. */
    Sides without(Sides earlier) {
      return new Sides(
          new Reversal(earlier.before, earlier.after, before).result,
          new Reversal(earlier.before, earlier.after, after).result);
    }
  }

  @Inject Catalogue catalogue;
  @Inject EvidenceStore store;
  @Inject Operations operations;
  @Inject RulesetLibrary rulesets;

  void putBack(int operation, Attribution attribution, List<String> remarks, Progress progress) {
    Map<String, Operations.Touched> touched = recordsOf(operation);
    // What this one found may be the work of others that have been undone since, and must not come
    // back.
    List<Map<String, Operations.Touched>> undoneSince =
        operations.undoneAcross(operation).stream()
            .map(earlier -> recordsOf(earlier.id()))
            .toList();
    Redirects redirects = catalogue.redirects();
    var following = new CuratorMerge(catalogue);
    var quoting = new QuotingClauses(rulesets);
    store.revise(
        List.copyOf(touched.keySet()),
        attribution,
        done -> progress.reached((double) done / touched.size(), done),
        batch -> {
          Map<String, Sides> own = sides(batch, touched, redirects);
          undoneSince.forEach(
              earlier ->
                  sides(batch, earlier, redirects)
                      .forEach((id, undone) -> own.merge(id, undone, Sides::without)));
          return now -> {
            Sides sides = requireNonNull(own.get(now.id));
            var reversal = new Reversal(sides.before, sides.after, now.toTree());
            Evidence result = Evidence.fromTree(reversal.result);
            reversal.kept.forEach(
                member -> remarks.add(EntryReversal.kept("record", now.id, member)));
            if (now.published() && !result.published()) {
              remarks.addAll(quoting.warningsOf(now, result));
            }
            // Places that follow from the location do so as it is now.
            return result.places.equals(now.places) ? result : following.derived(result);
          };
        });
  }

  private Map<String, Operations.Touched> recordsOf(int operation) {
    Map<String, Operations.Touched> byId = new TreeMap<>();
    operations.touchedBy(operation).stream()
        .filter(each -> each.kind() == Kind.RECORD)
        .forEach(each -> byId.put(each.key(), each));
    return byId;
  }

  private Map<String, Sides> sides(
      List<String> ids, Map<String, Operations.Touched> touched, Redirects redirects) {
    List<Operations.Touched> wanted =
        ids.stream().map(touched::get).filter(Objects::nonNull).toList();
    Map<String, Evidence> after =
        store.at(
            wanted.stream().collect(toMap(Operations.Touched::key, Operations.Touched::after)));
    Map<String, Sides> sides = new HashMap<>();
    store
        .at(wanted.stream().collect(toMap(Operations.Touched::key, Operations.Touched::before)))
        .forEach(
            (id, before) ->
                sides.put(
                    id,
                    new Sides(
                        redirects.applyTo(before).toTree(),
                        redirects.applyTo(requireNonNull(after.get(id))).toTree())));
    return sides;
  }
}
