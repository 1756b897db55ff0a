package org.tabularium.ingest.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;

/** Finds a file's encoding, and checks that all of the file is in it. */
final class Encodings {
  private static final int BUFFER = 1 << 16;

  /** What decoding a whole file met. {@code faultLine} is 0 where there was no fault. */
  private static final class Trial {
    int faultLine;
    boolean cutShort;
    long faults;
    long beyondAscii;
  }

  private Encodings() {}

  static Charset of(Path path, @Nullable Charset stated) throws IOException {
    byte[] head;
    try (InputStream in = Files.newInputStream(path)) {
      head = in.readNBytes(BUFFER);
    }
    Charset evident = stated != null ? stated : evident(head);
    Charset charset = requireNonNullElse(evident, UTF_8);
    String start = new String(head, charset);
    if (start.startsWith("%PDF")
        || start.chars().filter(Encodings::isControl).count() > 2 + start.length() / 50) {
      throw new Refusal(
          start.startsWith("\uFFFD\uFFFD\u0011")
              ? "this is an old Office file, or one with a password; save it as XLSX or CSV"
              : "this is not a text file, a workbook or a zip");
    }
    Trial trial = decode(path, charset);
    if (trial.faultLine == 0) {
      return charset;
    }
    // By chance, a few pairs of bytes in an older encoding are also sound UTF-8.
    if (evident == null && trial.beyondAscii * 2 < trial.faults) {
      Optional<Charset> older = Alphabets.encodingOf(path);
      if (older.isPresent() && !(trial.cutShort && trial.faults == 1 && isLongerPrefix(path))) {
        return older.get();
      }
      if (!trial.cutShort || trial.faults > 1) {
        throw new Malformed(
            trial.faultLine,
            "the text is not UTF-8, and its encoding cannot be told; name it with --encoding, such"
                + " as --encoding windows-1250");
      }
    }
    throw new Malformed(
        trial.faultLine,
        trial.cutShort && trial.faults == 1
            ? "the file ends in the middle of a character; it is cut short"
            : "the text here is not "
                + charset.name()
                + "; the file is damaged, or needs --encoding");
  }

  /**
   * A last byte such as "é" is a letter of its own, but "Ã" or "â€" can only be the start of one.
   */
  private static boolean isLongerPrefix(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      in.skipNBytes(Files.size(path) - 1);
      int last = in.read();
      return last < 0xC6 || last == 0xE2;
    }
  }

  /** From a byte-order mark, or from the zero bytes that UTF-16 gives every Latin letter. */
  private static @Nullable Charset evident(byte[] head) {
    String start = HexFormat.of().formatHex(head, 0, Math.min(4, head.length));
    if (start.startsWith("efbbbf")) {
      return UTF_8;
    }
    if (start.equals("fffe0000") || start.equals("0000feff")) {
      return Charset.forName(start.startsWith("ff") ? "UTF-32LE" : "UTF-32BE");
    }
    int[] zeros = new int[2];
    IntStream.range(0, head.length).filter(i -> head[i] == 0).forEach(i -> zeros[i % 2]++);
    int many = 2 + head.length / 20;
    if (start.startsWith("fffe") || zeros[1] > many + 10 * zeros[0]) {
      return StandardCharsets.UTF_16LE;
    }
    return start.startsWith("feff") || zeros[0] > many + 10 * zeros[1]
        ? StandardCharsets.UTF_16BE
        : null;
  }

  private static boolean isControl(int c) {
    return c < ' ' && !Character.isWhitespace(c);
  }

  private static Trial decode(Path path, Charset charset) throws IOException {
    var trial = new Trial();
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer bytes = ByteBuffer.allocate(BUFFER);
    CharBuffer text = CharBuffer.allocate(2 * BUFFER);
    int line = 1;
    try (var channel = Files.newByteChannel(path)) {
      for (boolean ended = false; !ended; bytes.compact()) {
        ended = channel.read(bytes) < 0;
        bytes.flip();
        CoderResult result;
        do {
          result = decoder.decode(bytes, text.clear(), ended);
          for (int i = 0; i < text.position(); i++) {
            line += text.get(i) == '\n' ? 1 : 0;
            trial.beyondAscii += text.get(i) > 127 ? 1 : 0;
          }
          if (result.isError()) {
            trial.faults++;
            trial.faultLine = trial.faultLine == 0 ? line : trial.faultLine;
            trial.cutShort = ended;
            bytes.position(bytes.position() + result.length());
          }
        } while (!result.isUnderflow());
      }
    }
    return trial;
  }
}
