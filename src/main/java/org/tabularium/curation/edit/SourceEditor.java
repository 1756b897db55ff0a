package org.tabularium.curation.edit;

import java.util.List;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Citations;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.EntryColumns;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.curation.forms.Section;
import org.tabularium.text.Identifiers;

final class SourceEditor extends EntryEditor<Source> {
  private static final int LONGEST_CITATION = 5_000;

  SourceEditor(Entries entries) {
    super(Source.class, entries);
  }

  @Override
  public List<Section<Source>> layout() {
    return layouts.source();
  }

  @Override
  public Source blank() {
    return new Source();
  }

  @Override
  public Source restored(Source past, Source current) {
    past.formerFingerprints = current.formerFingerprints;
    return super.restored(past, current);
  }

  @Override
  void complete(Source before, Source source, boolean isNew, Attribution attribution) {
    // A citation that was made from the parts goes on following them.
    if (source.citation.isEmpty() || source.citation.equals(Citations.compose(before))) {
      source.citation = Citations.compose(source);
    }
    require("citation", source.citation, LONGEST_CITATION);
    Source parsed = Citations.parse(source.citation);
    for (Source other :
        Source.<Source>list("fingerprint = ?1 and id <> ?2", parsed.fingerprint, source.id)) {
      throw new FieldError(
          "citation",
          "The source "
              + other.id
              + " has this citation already. If they are one work, merge them.");
    }
    if (isNew) {
      EntryColumns.fillGaps(source, parsed);
      source.kind = source.kind.equals(Source.UNPARSED) ? parsed.kind : source.kind;
      source.id =
          entries.holds(Kind.SOURCE, parsed.id)
              ? Identifiers.withHash(parsed.id, parsed.fingerprint)
              : parsed.id;
    } else if (!parsed.fingerprint.equals(before.fingerprint)) {
      source.formerFingerprints =
          Stream.concat(source.formerFingerprints.stream(), Stream.of(before.fingerprint)).toList();
    }
    source.fingerprint = parsed.fingerprint;
  }
}
