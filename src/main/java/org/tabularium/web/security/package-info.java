/** Who a request is from, and the headers that keep pages to themselves. */
@NullMarked
package org.tabularium.web.security;

import org.jspecify.annotations.NullMarked;
