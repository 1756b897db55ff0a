package org.tabularium.ingest.read;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tabularium.text.Refusal;

/** A temporary copy of a stream, which is deleted when it is closed. */
public record Scratch(Path path) implements Closeable {
  /** Refuses a stream of more than {@code mostBytes}, with that {@code complaint}. */
  public static Scratch of(InputStream in, long mostBytes, String complaint) throws IOException {
    var scratch = new Scratch(Files.createTempFile("tabularium-import", null));
    try (OutputStream out = Files.newOutputStream(scratch.path)) {
      copy(in, out, mostBytes, complaint);
      return scratch;
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  static void copy(InputStream in, OutputStream out, long mostBytes, String complaint)
      throws IOException {
    org.apache.commons.io.IOUtils.copyLarge(in, out, 0, mostBytes);
    if (in.read() >= 0) {
      throw new Refusal(complaint);
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(path);
  }
}
