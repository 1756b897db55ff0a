package org.tabularium;

import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Made-up files in the formats that can be imported. None of it is evidence. */
public final class Samples {
  private Samples() {}

  /** A listing whose records begin on line 3. */
  public static String listing(String... records) {
    return "Evidence in Peru\n"
        + records.length
        + " pieces of evidence found.\n"
        + String.join("", records);
  }

  /** A record of eight lines. */
  public static String record(int id) {
    return """
    Id DLP.Evidence.%d
    Type Artifact
    Game Sample Game
    Date 1850-01-01 - 1859-12-31
    Rules 3x3 board.
    Content "A made-up quotation for tests." Example 1900: 12.
    Confidence 80
    Source Example, A. 1900. A Made-up Book. Nowhere: Test Press.
    """
        .formatted(id);
  }

  /** An Omeka page from names and values in turn. */
  public static String page(String... namesAndValues) {
    return Stream.of(namesAndValues).map(text -> "-\n" + text + "\n").collect(joining());
  }

  /** A CSV table. One row in six has coordinates, one in six no place, and one in five no date. */
  public static String table(int rows) {
    List<String> places = List.of("Nepal,", "Peru,", "Manipur,", "Egypt,", ",", ",\"27.7, 85.3\"");
    List<String> dates = List.of("1900", "1550-1070 BCE", "19th century", "1950", "");
    return IntStream.rangeClosed(1, rows)
        .mapToObj(
            row ->
                String.join(
                    ",",
                    "" + row,
                    "Made-up board " + row % 11,
                    row % 4 == 0 ? "Ethnography" : "Artifact",
                    row % 7 < 3 ? "Baghchal" : "Sample " + row % 40,
                    dates.get(row % 5),
                    places.get(row % 6),
                    "" + (50 + row % 13 * 4),
                    row % 9 == 0 ? "Incomplete" : "",
                    row % 2 == 1
                        ? "\"Example, A. 1900. A Made-up Book. Nowhere: Test Press.\""
                        : "Leaflet " + row))
        .collect(
            joining(
                "\n",
                "id,title,type,game,date,place,coordinates,confidence,uncertainty,source\n",
                "\n"));
  }

  /** White, with a red square at the top left. */
  public static byte[] image(String format, int width, int height) {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, x < 30 && y < 30 ? 0xff0000 : 0xffffff);
      }
    }
    var bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, format, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
