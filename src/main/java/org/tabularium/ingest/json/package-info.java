/** The project's own JSON Lines. */
@NullMarked
package org.tabularium.ingest.json;

import org.jspecify.annotations.NullMarked;
