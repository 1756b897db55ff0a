package org.tabularium.rules.statement;

import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/**
 * A mechanism as a clause states it for one side. One that concerns the whole game has side 0.
 *
 * @param shared whether the same words state it for every side
 */
public record Statement(Mechanism mechanism, int side, Node value, boolean shared) {}
