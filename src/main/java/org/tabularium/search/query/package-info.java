/** The search language: reading it, and turning it into Lucene's queries. */
@NullMarked
package org.tabularium.search.query;

import org.jspecify.annotations.NullMarked;
