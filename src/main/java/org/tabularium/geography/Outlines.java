package org.tabularium.geography;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.ibm.icu.util.Region;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.impl.PackedCoordinateSequence;
import org.tabularium.text.BundledData;
import org.tabularium.text.Node;

/** Reads the bundled map, which is TopoJSON, into pieces of land that each have a country. */
final class Outlines {
  /**
   * An island or mainland. One that crosses the 180th meridian runs on past it.
   *
   * @param country an ISO 3166 code, or empty where the land is no one country's
   */
  record Land(String country, Polygon shape) {}

  private static final GeometryFactory SHAPES = new GeometryFactory();

  private final Node territories =
      BundledData.yaml("map/territories.yaml").only("outlines", "parts");
  private final Map<String, JsonNode> members = new HashMap<>();
  private int[][][] arcs = {};

  private Outlines() {}

  static List<Land> read() {
    var outlines = new Outlines();
    try (JsonParser map =
        new ObjectMapper().createParser(BundledData.bytes("map/countries-10m.json"))) {
      map.nextToken();
      while (map.nextToken() == JsonToken.FIELD_NAME) {
        String name = map.currentName();
        map.nextToken();
        if (name.equals("arcs")) {
          outlines.arcs = map.readValueAs(int[][][].class);
        } else {
          outlines.members.put(name, map.readValueAsTree());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return outlines.lands();
  }

  private List<Land> lands() {
    List<Land> lands = new ArrayList<>();
    for (JsonNode outline : requireNonNull(members.get("objects")).at("/countries/geometries")) {
      String country =
          outline.has("id")
              ? Region.getInstance(Integer.parseInt(outline.get("id").asText())).toString()
              : requireNonNullElse(
                  territories.get("outlines").textOrNull(outline.at("/properties/name").asText()),
                  "");
      boolean single = outline.path("type").asText().equals("Polygon");
      for (JsonNode rings : single ? List.of(outline.path("arcs")) : outline.path("arcs")) {
        LinearRing[] read = rings.valueStream().map(this::ring).toArray(LinearRing[]::new);
        Polygon shape = SHAPES.createPolygon(read[0], Arrays.copyOfRange(read, 1, read.length));
        lands.add(
            new Land(
                territory(outline.at("/properties/name").asText(), shape).orElse(country), shape));
      }
    }
    return lands;
  }

  /** The code of a part that the map draws with another country than ISO 3166 lists it under. */
  private Optional<String> territory(String outline, Polygon shape) {
    for (var part : territories.get("parts").entries(outline).entrySet()) {
      List<Double> box = part.getValue().numbers();
      if (new Envelope(box.get(0), box.get(2), box.get(1), box.get(3))
          .covers(shape.getEnvelopeInternal())) {
        return Optional.of(part.getKey());
      }
    }
    return Optional.empty();
  }

  private LinearRing ring(JsonNode arcNumbers) {
    List<Coordinate> corners = new ArrayList<>();
    for (JsonNode number : arcNumbers) {
      List<Coordinate> arc = arc(number.asInt() < 0 ? ~number.asInt() : number.asInt());
      if (number.asInt() < 0) {
        Collections.reverse(arc);
      }
      corners.addAll(arc);
    }
    for (int i = 1; i < corners.size(); i++) {
      corners.get(i).x -= 360 * Math.rint((corners.get(i).x - corners.get(i - 1).x) / 360);
    }
    // An islet may be drawn with too few corners to make a ring.
    do {
      corners.add(corners.get(0));
    } while (corners.size() < 4);
    return SHAPES.createLinearRing(
        new PackedCoordinateSequence.Float(corners.toArray(Coordinate[]::new), 2));
  }

  /** An arc is stored as steps on a grid. */
  private List<Coordinate> arc(int number) {
    JsonNode transform = requireNonNull(members.get("transform"));
    double[] scale =
        transform.path("scale").valueStream().mapToDouble(JsonNode::asDouble).toArray();
    double[] origin =
        transform.path("translate").valueStream().mapToDouble(JsonNode::asDouble).toArray();
    List<Coordinate> corners = new ArrayList<>();
    int x = 0;
    int y = 0;
    for (int[] step : arcs[number]) {
      x += step[0];
      y += step[1];
      corners.add(new Coordinate(origin[0] + x * scale[0], origin[1] + y * scale[1]));
    }
    return corners;
  }
}
