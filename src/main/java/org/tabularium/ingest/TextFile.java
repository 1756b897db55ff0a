package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;

/**
 * A file's lines, whatever its encoding and line ends.
 *
 * @param name the file's name without its folder, which tells one origin from another
 * @param sha256 of the bytes as received
 */
public record TextFile(String name, String sha256, List<String> lines) {
  public static final int MOST_MEGABYTES = 64;
  private static final int MOST_BYTES = MOST_MEGABYTES << 20;

  public static TextFile read(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      return of(String.valueOf(path.getFileName()), in.readNBytes(MOST_BYTES + 1));
    } catch (IOException e) {
      throw new Refusal("cannot be read: " + FileErrors.describe(e), e);
    }
  }

  public static TextFile of(String name, byte[] bytes) {
    if (bytes.length > MOST_BYTES) {
      throw new Refusal("the file is larger than " + MOST_MEGABYTES + " MB");
    }
    String text = decode(bytes);
    if (text.indexOf(0) >= 0) {
      throw new Refusal("this is not a text file");
    }
    // Saving a page adds these by accident; they are never the author's.
    String plain = text.replace("\uFEFF", "").replace('\u00A0', ' ');
    return new TextFile(
        name, Sha256.of(bytes), Normalizer.normalize(plain, Normalizer.Form.NFC).lines().toList());
  }

  /** The lines from index {@code from} up to {@code to}, as one text. */
  String excerpt(int from, int to) {
    return String.join("\n", lines.subList(from, to)).stripTrailing();
  }

  private static String decode(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    if (mark == 0xFFFE || mark == 0xFEFF) {
      return strictly(StandardCharsets.UTF_16, bytes)
          .orElseThrow(() -> new Refusal("the UTF-16 text is damaged or cut short"));
    }
    return strictly(UTF_8, bytes)
        .or(() -> western(bytes))
        .orElseThrow(
            () ->
                new Refusal(
                    "the text is damaged, or in an encoding that cannot be told; save it as"
                        + " UTF-8"));
  }

  /** Western text has accents among plain letters. Long runs of them mean some other alphabet. */
  private static Optional<String> western(byte[] bytes) {
    return strictly(Charset.forName("windows-1252"), bytes)
        .filter(
            text ->
                !Pattern.compile("[\\u00C0-\\u00FF]{4}|[ÂÃ][\\u0080-\\u00BF]|â€")
                    .matcher(text)
                    .find());
  }

  private static Optional<String> strictly(Charset charset, byte[] bytes) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }
}
