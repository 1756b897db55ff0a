/** Games, sources and places, which records link to. */
@NullMarked
package org.tabularium.catalogue.entry;

import org.jspecify.annotations.NullMarked;
