/** What pages and the API share: reading parameters, games in progress, and errors. */
@NullMarked
package org.tabularium.web;

import org.jspecify.annotations.NullMarked;
