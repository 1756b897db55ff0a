/** What every format's reader stands on: bytes, encodings, lines and limits. */
@NullMarked
package org.tabularium.ingest.read;

import org.jspecify.annotations.NullMarked;
