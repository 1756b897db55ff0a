package org.tabularium.ingest;

import java.util.List;
import org.tabularium.catalogue.Evidence;

/**
 * A record as a file gives it, before its names are tied to the catalogue's games and sources.
 *
 * @param line where it begins, from 1
 * @param text its part of the file, unchanged
 */
record Incoming(
    int line, String text, Evidence evidence, List<String> games, List<String> citations) {}
