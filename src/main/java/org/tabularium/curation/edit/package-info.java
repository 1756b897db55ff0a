/**
 * Saving, restoring and merging: each change is checked against the latest revision, and makes the
 * next.
 */
@NullMarked
package org.tabularium.curation.edit;

import org.jspecify.annotations.NullMarked;
