package org.tabularium.ingest;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Scratch;
import org.tabularium.ingest.read.Sink;
import org.tabularium.ingest.read.Zips;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Refusal;

/**
 * Something to import. It is opened in its turn.
 *
 * @param label what messages call it
 * @param name tells one origin from another
 * @param path null where there is only a stream
 */
public record Input(
    String label, String name, @Nullable Path path, IOSupplier<InputStream> stream) {
  public static Input of(Path path) {
    return new Input(
        path.toString(),
        String.valueOf(path.getFileName()),
        path,
        () -> Files.newInputStream(path));
  }

  public static Input of(String label, byte[] bytes) {
    return new Input(
        label,
        label.substring(label.lastIndexOf('/') + 1),
        null,
        () -> new ByteArrayInputStream(bytes));
  }

  /** The whole text of a small file, in whatever encoding it was saved. */
  public String text() {
    var text = new StringBuilder();
    try {
      unpack((file, member) -> text.append(new InputFile(file, member, null).text()));
    } catch (IOException e) {
      throw FileErrors.unreadable(e);
    }
    return text.toString();
  }

  /** Gives what its readers find, and stores nothing. */
  public void read(ReadOptions options, Sink sink) throws IOException {
    unpack(
        (unpacked, member) -> {
          var file = new InputFile(unpacked, member, options.encoding());
          Format.of(file, options).reader.read(file, options, sink);
        });
  }

  /** Gives the file itself, or each file that is packed in it. */
  void unpack(IOBiConsumer<Path, String> each) throws IOException {
    String tooLarge = "the file is larger than " + Limits.megabytes(Limits.FILE_BYTES);
    if (path != null && Files.isRegularFile(path)) {
      if (Files.size(path) > Limits.FILE_BYTES) {
        throw new Refusal(tooLarge);
      }
      unpack(path, each);
      return;
    }
    // A reader may go through a file twice, which a pipe does not allow.
    try (InputStream in = stream.get();
        Scratch copy = Scratch.of(in, Limits.FILE_BYTES, tooLarge)) {
      unpack(copy.path(), each);
    }
  }

  private void unpack(Path file, IOBiConsumer<Path, String> each) throws IOException {
    if (Zips.isGzip(file)) {
      Zips.gunzip(file, name, each);
    } else if (Zips.isZip(file) && !Zips.isWorkbook(file)) {
      Zips.unzip(file, each);
    } else {
      each.accept(file, name);
    }
  }
}
