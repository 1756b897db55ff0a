/** Quoted words: those of a source in a record, and those of a record in a clause. */
@NullMarked
package org.tabularium.catalogue.quote;

import org.jspecify.annotations.NullMarked;
