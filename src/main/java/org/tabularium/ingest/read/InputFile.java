package org.tabularium.ingest.read;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;

/** A file to be read, as often as its reader needs, and never whole. */
public final class InputFile {
  private static final int HEAD_CHARACTERS = 1 << 18;
  private static final Pattern HTML =
      Pattern.compile(
          "(?is)\\s*+(?:<\\?xml[^>]*+>\\s*+)?<(?:!doctype"
              + " html|!--|html|head|body|meta|div|table|h[1-6]|dl|main)\\b.*|\\s*+<!--.*");

  private final Path path;
  private final String name;
  private final String sha256;
  private final long size;
  private final @Nullable Charset encoding;
  private @Nullable Charset charset;
  private @Nullable String head;
  private @Nullable BoundedInputStream reading;

  /**
   * @param name tells one origin from another
   * @param encoding null where it is to be found from the content
   */
  public InputFile(Path path, String name, @Nullable Charset encoding) throws IOException {
    this.path = path;
    this.name = name;
    this.encoding = encoding;
    this.size = Files.size(path);
    MessageDigest digest = Sha256.digest();
    try (InputStream in = new DigestInputStream(Files.newInputStream(path), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    this.sha256 = HexFormat.of().formatHex(digest.digest());
  }

  public Path path() {
    return path;
  }

  public String name() {
    return name;
  }

  public String sha256() {
    return sha256;
  }

  /** Throws a {@link Refusal} where the file is no text, or its encoding cannot be told. */
  public Charset charset() throws IOException {
    if (charset == null) {
      charset = Encodings.of(path, encoding);
    }
    return charset;
  }

  /** The encoding, where it had to be inferred from the look of the words. */
  public Optional<Charset> inferredEncoding() {
    return Optional.ofNullable(charset)
        .filter(found -> encoding == null && !found.name().startsWith("UTF"));
  }

  /** The beginning of the text, which is enough to know its format by. */
  public String head() throws IOException {
    if (head == null) {
      try (Reader reader = reader()) {
        char[] start = new char[HEAD_CHARACTERS];
        head = Line.tidy(new String(start, 0, org.apache.commons.io.IOUtils.read(reader, start)));
      }
    }
    return head;
  }

  public boolean isHtml() throws IOException {
    return HTML.matcher(head()).matches();
  }

  public Reader reader() throws IOException {
    reading = BoundedInputStream.builder().setInputStream(Files.newInputStream(path)).get();
    var reader = new BufferedReader(new InputStreamReader(reading, charset()));
    reader.mark(1);
    if (reader.read() != '\uFEFF') {
      reader.reset();
    }
    return reader;
  }

  public Lines lines() throws IOException {
    return new Lines(reader());
  }

  /** The whole text of a file that is small by nature. */
  public String text() throws IOException {
    if (size > Limits.PAGE_BYTES) {
      throw new Refusal(
          "the file is larger than "
              + Limits.megabytes(Limits.PAGE_BYTES)
              + ", the most for its format");
    }
    try (Reader reader = reader()) {
      var text = new StringWriter();
      reader.transferTo(text);
      return Line.tidy(text.toString());
    }
  }

  /** How much of the text has been read, from 0 to 1. */
  public double shareRead() {
    return reading == null || size == 0 ? 0 : (double) reading.getCount() / size;
  }
}
