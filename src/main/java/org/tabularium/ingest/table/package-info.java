/** Tables: CSV and its kin, and XLSX. */
@NullMarked
package org.tabularium.ingest.table;

import org.jspecify.annotations.NullMarked;
