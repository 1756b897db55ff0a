/** The Lucene index: what it holds of a record, and how it keeps in step with the database. */
@NullMarked
package org.tabularium.search.index;

import org.jspecify.annotations.NullMarked;
