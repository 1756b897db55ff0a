/** Tells whose the words of a record are. */
@NullMarked
package org.tabularium.catalogue.voice;

import org.jspecify.annotations.NullMarked;
