/** What a page offers to those who cite it. */
@NullMarked
package org.tabularium.web.pages.cite;

import org.jspecify.annotations.NullMarked;
