/** What the archive holds: records and their revisions, games, sources, places and rulesets. */
@NullMarked
package org.tabularium.catalogue;

import org.jspecify.annotations.NullMarked;
