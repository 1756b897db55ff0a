package org.tabularium.text;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOConsumer;

/** Checksums, in hexadecimal. */
public final class Sha256 {
  private Sha256() {}

  public static String of(byte[] bytes) {
    return DigestUtils.sha256Hex(bytes);
  }

  public static String of(String text) {
    return DigestUtils.sha256Hex(text);
  }

  public static String of(Path file) throws IOException {
    return new DigestUtils("SHA-256").digestAsHex(file);
  }

  /** Of what is written, on its way to {@code out}. */
  public static String ofWritten(OutputStream out, IOConsumer<OutputStream> writer)
      throws IOException {
    MessageDigest digest = DigestUtils.getSha256Digest();
    writer.accept(new DigestOutputStream(out, digest));
    return HexFormat.of().formatHex(digest.digest());
  }
}
