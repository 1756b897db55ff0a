/** The command line. Only commands that touch the archive start the database and Quarkus. */
@NullMarked
package org.tabularium.cli;

import org.jspecify.annotations.NullMarked;
