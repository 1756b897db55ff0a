package org.tabularium.rules.statement;

import java.util.List;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/**
 * A mechanism as a clause states it for one side. One that concerns the whole game has side 0.
 *
 * @param kinds the kinds of piece that it is limited to; none where it holds for all
 * @param shared whether the same words state it for every side
 */
public record Statement(
    Mechanism mechanism, int side, List<String> kinds, Node value, boolean shared) {}
