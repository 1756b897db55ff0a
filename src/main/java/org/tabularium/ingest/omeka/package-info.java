/** Omeka S and Scripto: item pages as text or HTML, and the API's JSON-LD. */
@NullMarked
package org.tabularium.ingest.omeka;

import org.jspecify.annotations.NullMarked;
