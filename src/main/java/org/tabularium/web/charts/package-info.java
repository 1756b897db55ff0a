/** Lays a search's records out on a map and along a timeline. */
@NullMarked
package org.tabularium.web.charts;

import org.jspecify.annotations.NullMarked;
