/** "What is this board?" */
@NullMarked
package org.tabularium.web.pages.sketch;

import org.jspecify.annotations.NullMarked;
