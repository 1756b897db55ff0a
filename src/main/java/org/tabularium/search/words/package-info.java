/** Turns text into the words that are indexed, searched for and highlighted. */
@NullMarked
package org.tabularium.search.words;

import org.jspecify.annotations.NullMarked;
