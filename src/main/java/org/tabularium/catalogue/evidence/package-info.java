/** Evidence records, their revisions, and their texts as received. */
@NullMarked
package org.tabularium.catalogue.evidence;

import org.jspecify.annotations.NullMarked;
