/**
 * Bringing files in. One reader for each format gives plain records, and one importer merges them.
 */
@NullMarked
package org.tabularium.ingest;

import org.jspecify.annotations.NullMarked;
