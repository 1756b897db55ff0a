/** The search page, with its facets, map and timeline. */
@NullMarked
package org.tabularium.web.pages.search;

import org.jspecify.annotations.NullMarked;
