package org.tabularium.ingest.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** A file to be read, as often as its reader needs, and never whole. */
public final class InputFile {
  public static final String NAME_THE_ENCODING =
      "; if it has another encoding, name that with --encoding, such as --encoding windows-1250 or"
          + " UTF-16LE";

  private static final int HEAD_CHARACTERS = 1 << 18;
  private static final Pattern HTML =
      Pattern.compile(
          "(?is)\\s*+(?:<\\?xml[^>]*+>\\s*+)?<(?:!doctype"
              + " html|!--|html|head|body|meta|div|table|h[1-6]|dl|main)\\b.*|\\s*+<!--.*");

  private static final Pattern TRUSTED = Pattern.compile("UTF-.*|WINDOWS-125[12]");
  private static final Pattern BEYOND_ASCII =
      Pattern.compile("\\w{0,20}\\P{ASCII}[\\w\\P{ASCII}]{0,20}");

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
    this.charset = encoding;
    this.size = Files.size(path);
    this.sha256 = Sha256.of(path);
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

  /** Any other answer of the library's is wrong too often, and such a file must be sound UTF-8. */
  private Charset charset() throws IOException {
    if (charset == null) {
      String told = String.valueOf(UniversalDetector.detectCharset(path));
      charset = TRUSTED.matcher(told).matches() ? Charset.forName(told) : UTF_8;
    }
    return charset;
  }

  /** Where the encoding is a guess, says so, and shows a word to judge it by. */
  public Optional<String> encodingNote() {
    if (encoding != null || charset == null || charset.name().startsWith("UTF")) {
      return Optional.empty();
    }
    String example =
        BEYOND_ASCII
            .matcher(requireNonNullElse(head, ""))
            .results()
            .findFirst()
            .map(word -> ", as in " + Words.quoted(word.group()))
            .orElse("");
    return Optional.of(
        "read as "
            + charset.name()
            + example
            + "; if letters look wrong, name another with --encoding");
  }

  /** The beginning of the text, which is enough to know its format by. */
  public String head() throws IOException {
    if (head == null) {
      try (Reader reader = reader()) {
        char[] start = new char[HEAD_CHARACTERS];
        head = Words.tidy(new String(start, 0, org.apache.commons.io.IOUtils.read(reader, start)));
      }
    }
    return head;
  }

  public boolean isHtml() throws IOException {
    return HTML.matcher(head()).matches();
  }

  public Reader reader() throws IOException {
    reading = BoundedInputStream.builder().setInputStream(Files.newInputStream(path)).get();
    Charset used = charset();
    var reader =
        new BufferedReader(
            new ProxyReader(new InputStreamReader(reading, used.newDecoder())) {
              @Override
              protected void handleIOException(IOException e) throws IOException {
                if (e instanceof CharacterCodingException) {
                  throw new Refusal(
                      "this is not a text file in "
                          + used.name()
                          + ", or it is damaged or cut short"
                          + NAME_THE_ENCODING,
                      e);
                }
                throw e;
              }
            });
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
      return Words.tidy(text.toString());
    }
  }

  /** How much of the text has been read, from 0 to 1. */
  public double shareRead() {
    return reading == null || size == 0 ? 0 : (double) reading.getCount() / size;
  }
}
