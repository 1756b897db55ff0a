package org.tabularium.search;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.search.index.MapPoint;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A box on the map, in the units of a {@link MapPoint}, with its edges. */
public record Area(int west, int south, int east, int north) {
  private static final int DECIMALS = 5;

  public static Area at(MapPoint spot) {
    return new Area(spot.east(), spot.north(), spot.east(), spot.north());
  }

  /** Reads "west,south,east,north" in degrees. */
  public static Area parse(String text) {
    if (text.matches("(?:-?\\d{1,3}(?:\\.\\d{1,20})?,){3}-?\\d{1,3}(?:\\.\\d{1,20})?")) {
      int[] edges =
          Stream.of(text.split(",", -1))
              .mapToInt(edge -> MapPoint.units(Double.parseDouble(edge)))
              .toArray();
      var area = new Area(edges[0], edges[1], edges[2], edges[3]);
      if (area.west <= area.east && area.south <= area.north) {
        return area;
      }
    }
    throw new Refusal(
        "The parameter area must be west,south,east,north in degrees, such as 29,22,35,32, not "
            + Words.quoted(text)
            + ".");
  }

  public boolean contains(MapPoint spot) {
    return spot.east() >= west
        && spot.east() <= east
        && spot.north() >= south
        && spot.north() <= north;
  }

  public boolean meets(Area other) {
    return other.west <= east && other.east >= west && other.south <= north && other.north >= south;
  }

  public Area and(Area other) {
    return new Area(
        Math.min(west, other.west),
        Math.min(south, other.south),
        Math.max(east, other.east),
        Math.max(north, other.north));
  }

  public boolean isPoint() {
    return west == east && south == north;
  }

  /** As {@link #parse} reads it. */
  public String text() {
    return IntStream.of(west, south, east, north)
        .mapToObj(edge -> BigDecimal.valueOf(edge, DECIMALS).stripTrailingZeros().toPlainString())
        .collect(joining(","));
  }
}
