/**
 * What curators do: editing, restoring, merging, importing and publishing. It knows nothing of
 * HTTP.
 */
@NullMarked
package org.tabularium.curation;

import org.jspecify.annotations.NullMarked;
