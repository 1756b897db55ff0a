/** Reads dates as people type them. */
@NullMarked
package org.tabularium.ingest.dates;

import org.jspecify.annotations.NullMarked;
