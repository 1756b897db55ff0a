package org.tabularium.language;

/**
 * A word of a text.
 *
 * @param form without case or accents
 * @param start with {@code end}, where it is written
 * @param position counts words; a compound shares its position with its first part
 * @param compound whether it is several parts joined, as "gameboard" is of "game-board"
 */
public record Word(String form, int start, int end, int position, boolean compound) {}
