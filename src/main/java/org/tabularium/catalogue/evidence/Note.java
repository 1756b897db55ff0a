package org.tabularium.catalogue.evidence;

import org.jspecify.annotations.Nullable;

/**
 * A note on a record. Without an author, it came in a file that named none.
 *
 * @param date when its author added it, as "2026-12-29"
 */
public record Note(String text, @Nullable String author, @Nullable String date) {}
