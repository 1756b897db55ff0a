/** The Digital Ludeme Project's evidence: the Ludii Portal's listings, and the database's dump. */
@NullMarked
package org.tabularium.ingest.dlp;

import org.jspecify.annotations.NullMarked;
