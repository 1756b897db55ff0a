/** Lays a record from a file or a curator over the stored one, and ties it to games and sources. */
@NullMarked
package org.tabularium.ingest.merge;

import org.jspecify.annotations.NullMarked;
