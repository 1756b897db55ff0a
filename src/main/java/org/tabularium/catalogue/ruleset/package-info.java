/** Published rulesets in all their versions, and curators' trials. */
@NullMarked
package org.tabularium.catalogue.ruleset;

import org.jspecify.annotations.NullMarked;
