/** Gives records their places, from coordinates and from names. */
@NullMarked
package org.tabularium.ingest.places;

import org.jspecify.annotations.NullMarked;
