/** The pages, drawn on the server with Qute. Each can be read without JavaScript. */
@NullMarked
package org.tabularium.web.pages;

import org.jspecify.annotations.NullMarked;
