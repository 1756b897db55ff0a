/** Splits text into words, and tells which languages they are in. */
@NullMarked
package org.tabularium.language;

import org.jspecify.annotations.NullMarked;
