/** Makes a record of named values, as tables and Omeka items give them. */
@NullMarked
package org.tabularium.ingest.describe;

import org.jspecify.annotations.NullMarked;
