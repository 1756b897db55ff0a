package org.tabularium.search;

/**
 * Something to offer while a search is typed: a filter, or the search with its last word completed.
 *
 * @param parameter with {@code value}, what asks for it
 * @param count the records that it finds
 */
public record Suggestion(String text, String kind, String parameter, String value, int count) {}
