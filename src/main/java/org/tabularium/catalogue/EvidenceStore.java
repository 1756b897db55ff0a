package org.tabularium.catalogue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes records. Every change is a new revision, and joins the caller's transaction. */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class EvidenceStore {
  private static final long IMPORT_LOCK = 1911;

  private final EntityManager entities;

  EvidenceStore(EntityManager entities) {
    this.entities = entities;
  }

  /** Waits for any other import on this database, so that two never create the same thing. */
  public void lockForImport() {
    entities
        .createNativeQuery("select 1 from pg_advisory_xact_lock(?1)")
        .setParameter(1, IMPORT_LOCK)
        .getSingleResult();
  }

  public Optional<Evidence> find(String id) {
    return EvidenceRow.<EvidenceRow>findByIdOptional(id)
        .map(row -> Evidence.fromJson(row.document));
  }

  public void save(Evidence evidence, String author, String reason) {
    EvidenceRow row =
        EvidenceRow.<EvidenceRow>findByIdOptional(evidence.id).orElseGet(EvidenceRow::new);
    row.id = evidence.id;
    row.revision++;
    row.document = evidence.toTree().toString();
    row.games = new HashSet<>(evidence.games);
    row.places = new HashSet<>(evidence.places);
    row.sources =
        evidence.sources.stream()
            .map(Evidence.Citation::source)
            .collect(Collectors.toCollection(HashSet::new));
    row.persistAndFlush();

    var revision = new EvidenceRevision();
    revision.evidenceId = row.id;
    revision.revision = row.revision;
    revision.document = row.document;
    revision.author = author;
    revision.reason = reason;
    revision.madeAt = Instant.now();
    revision.persist();
  }

  /** Keeps a record's text as received, unless the very same text is kept already. */
  public void keep(EvidenceOrigin origin) {
    if (EvidenceOrigin.count("evidenceId = ?1 and text = ?2", origin.evidenceId, origin.text)
        == 0) {
      origin.persist();
    }
  }

  /** Lets go of what has been written, so that a long import does not slow down as it goes. */
  public void release() {
    entities.flush();
    entities.clear();
  }
}
