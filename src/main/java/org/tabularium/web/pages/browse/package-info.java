/** The home page, and the lists and pages of games, places and sources. */
@NullMarked
package org.tabularium.web.pages.browse;

import org.jspecify.annotations.NullMarked;
