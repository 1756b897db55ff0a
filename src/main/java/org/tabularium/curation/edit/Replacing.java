package org.tabularium.curation.edit;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.EntryColumns;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.ingest.merge.CuratorMerge;
import org.tabularium.ingest.places.Placer;
import org.tabularium.storage.Sql;

/** Places again the records whose location means something else, now that places have changed. */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class Replacing {
  @Inject Catalogue catalogue;
  @Inject EvidenceStore store;
  @Inject Sql sql;

  /** How names are placed now. Later changes to places leave it as it is. */
  public Placer placer() {
    return new Placer(
        new Tree<>(catalogue.places().all().stream().map(EntryColumns::copy).toList()));
  }

  /** Those whose places follow from a location that {@code before} read otherwise. */
  public List<String> affected(Placer before) {
    Placer after = placer();
    String following = " from evidence where document -> 'credits' -> 'places' is null and ";
    return sql.texts(
        "select id" + following + "document ->> 'location' = any(?) order by id",
        sql
            .texts(
                "select distinct document ->> 'location'"
                    + following
                    + "document -> 'location' is not null")
            .stream()
            .filter(
                location ->
                    !before
                        .place(location, null)
                        .places()
                        .equals(after.place(location, null).places()))
            .toList());
  }

  /** Returns how many changed. */
  public int place(List<String> ids, Attribution attribution) {
    var merge = new CuratorMerge(catalogue);
    return store.revise(ids, attribution, done -> {}, batch -> merge::derived);
  }
}
