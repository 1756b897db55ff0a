/** A record's page, its scans, and the history of anything. */
@NullMarked
package org.tabularium.web.pages.evidence;

import org.jspecify.annotations.NullMarked;
