package org.tabularium.ingest.merge;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Citations;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.EntryColumns;
import org.tabularium.catalogue.entry.Mentions;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.storage.ArchiveSettings;
import org.tabularium.storage.Sql;
import org.tabularium.text.Batches;

/**
 * Gives stored sources and records what an import would give them now: a citation's parts, the
 * pages that a text names, and the packaged editorial marks. What a curator has set stays.
 */
@ApplicationScoped
@Transactional
public class Rereading {
  private static final String SETTING = "references-read";

  /** Raise this when citations or pages are read better. */
  private static final String EDITION = "1";

  private static final int BATCH = 500;
  private static final Attribution BY =
      new Attribution("Tabularium", "Read its references again, after an upgrade");

  @Inject ArchiveSettings settings;
  @Inject EvidenceStore store;
  @Inject WriteLock lock;
  @Inject Sql sql;

  public void catchUp() {
    if (settings.get(SETTING).filter(EDITION::equals).isPresent()) {
      return;
    }
    lock.takeForImport();
    lock.attribute(BY);
    List<Source> sources = Source.listAll();
    sources.stream().filter(Rereading::isFromACitation).forEach(EntryColumns::splitAgain);
    store.release();

    Map<String, Source> byId = Entry.byKey(sources);
    EditorialData editorial = EditorialData.bundled();
    List<String> ids =
        sql.texts(
            "select id from evidence where document -> 'content' is not null and (id = any(?) or"
                + " document -> 'sources' is not null) order by id",
            editorial.additions().keySet());
    for (List<String> batch : Batches.of(ids, BATCH)) {
      List<EvidenceStore.Change> changes = new ArrayList<>();
      for (EvidenceStore.Current stored : store.find(batch).values()) {
        Evidence record = stored.evidence().copy();
        readPages(record, byId);
        record = editorial.applyTo(record);
        record.points = stored.evidence().points;
        record.diary = stored.evidence().diary;
        record.places =
            record.credits.containsKey("places") ? record.places : stored.evidence().places;
        if (!FieldValues.differences(stored.evidence(), record).isEmpty()) {
          changes.add(new EvidenceStore.Change(record, stored.revision() + 1, BY.reason()));
        }
      }
      store.save(changes, BY.author());
    }
    settings.put(SETTING, EDITION);
  }

  /** One whose citation was made from its parts has them already. */
  private static boolean isFromACitation(Source source) {
    return !Set.of("holding", "fieldwork").contains(source.kind)
        && !(source.edited.contains("title") && source.citation.equals(Citations.compose(source)));
  }

  private static void readPages(Evidence record, Map<String, Source> byId) {
    if (record.editorOf("sources") != null) {
      return;
    }
    String content = record.text("content");
    List<Mentions.Mention> mentions =
        new Mentions(record.sourceIds().stream().map(byId::get).toList()).in(content);
    record.sources =
        record.sources.stream()
            .map(
                cited -> {
                  Source source = Objects.requireNonNull(byId.get(cited.source()));
                  String pages = Mentions.locators(source, mentions);
                  return pages != null && wasReadFrom(content, source, cited.pages())
                      ? new Evidence.Citation(source.id, pages)
                      : cited;
                })
            .toList();
  }

  /** Pages that a table gave in a column of their own are not the text's to change. */
  private static boolean wasReadFrom(String content, Source source, @Nullable String pages) {
    return pages == null
        || Pattern.compile(source.year + ":\\s*" + Pattern.quote(pages.split(",", 2)[0]))
            .matcher(content)
            .find();
  }
}
