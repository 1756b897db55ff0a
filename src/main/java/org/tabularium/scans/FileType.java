package org.tabularium.scans;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The kinds of file that can be attached. Each is known by how it begins, never by its name. */
public enum FileType {
  JPEG("image/jpeg", "jpg", "ffd8ff"),
  PNG("image/png", "png", "89504e470d0a1a0a"),
  TIFF("image/tiff", "tif", "49492[ab]00|4d4d002[ab]"),
  PDF("application/pdf", "pdf", "255044462d");

  public final String mediaType;
  public final String extension;
  private final String signature;

  FileType(String mediaType, String extension, String signature) {
    this.mediaType = mediaType;
    this.extension = extension;
    this.signature = signature;
  }

  static FileType of(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String head = HexFormat.of().formatHex(in.readNBytes(8));
      return Stream.of(values())
          .filter(type -> head.matches("(?:" + type.signature + ").*"))
          .findFirst()
          .orElseThrow(
              () -> new Refusal("The file is no JPEG, PNG, TIFF or PDF, whatever its name says."));
    }
  }

  /** A user's name for a file, with an extension that fits what it is. */
  String naming(String given) {
    String name =
        Words.squeeze(
            given.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}]", " "));
    String fitting = "(?i).+\\.(?:" + extension + "|" + name() + ")";
    return name.length() > 200 || name.isEmpty()
        ? "scan." + extension
        : name.matches(fitting) ? name : name + "." + extension;
  }
}
