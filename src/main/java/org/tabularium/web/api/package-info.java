/** The JSON API. Its routes and field names are a promise to users' scripts. */
@NullMarked
package org.tabularium.web.api;

import org.jspecify.annotations.NullMarked;
