/** Brings the packaged data into an archive. */
@NullMarked
package org.tabularium.ingest.seed;

import org.jspecify.annotations.NullMarked;
