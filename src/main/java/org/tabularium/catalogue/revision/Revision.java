package org.tabularium.catalogue.revision;

import java.time.Instant;

/** One change in the history of something. It is not {@code published} where it left a draft. */
public record Revision(
    int number, String author, String reason, Instant madeAt, boolean published) {}
