/** Who may edit the archive: accounts, their passwords, and their sessions. */
@NullMarked
package org.tabularium.accounts;

import org.jspecify.annotations.NullMarked;
