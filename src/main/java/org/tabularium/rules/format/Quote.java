package org.tabularium.rules.format;

/**
 * Words of an evidence record that a clause rests on.
 *
 * @param field {@code content}, {@code transcription} or {@code rules}
 * @param line where the ruleset file gives them
 */
public record Quote(String evidence, String field, String text, int line) {}
