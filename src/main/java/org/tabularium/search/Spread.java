package org.tabularium.search;

import java.util.List;
import org.tabularium.search.index.MapPoint;
import org.tabularium.search.index.Years;

/**
 * Where and when a search's records are.
 *
 * @param spots for each record that has any, its spots
 * @param years for each record that has any
 */
public record Spread(int total, List<List<MapPoint>> spots, List<Years> years) {}
