/** Reads bibliographies' entries, the names in them, and the short references in a text. */
@NullMarked
package org.tabularium.catalogue.reference;

import org.jspecify.annotations.NullMarked;
