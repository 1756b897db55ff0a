/** Joins two changes that were made to the same list or text. */
@NullMarked
package org.tabularium.curation.threeway;

import org.jspecify.annotations.NullMarked;
