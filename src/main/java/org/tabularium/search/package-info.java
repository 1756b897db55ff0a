/** The Lucene index, which is derived from the database and can be thrown away, and its queries. */
@NullMarked
package org.tabularium.search;

import org.jspecify.annotations.NullMarked;
