package org.tabularium.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Words for what went wrong with a file. The JDK's own messages often give only its path. */
public final class FileErrors {
  private FileErrors() {}

  public static String describe(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "it is a file, not a folder";
    }
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    return reason == null ? e.toString() : reason.toLowerCase(Locale.ROOT);
  }

  /** The cause, after the file's path where the exception knows it. */
  public static String describeWithPath(IOException e) {
    return e instanceof FileSystemException system && system.getFile() != null
        ? system.getFile() + ": " + describe(e)
        : String.valueOf(e.getMessage());
  }

  public static Refusal unreadable(IOException cause) {
    return new Refusal("cannot be read: " + describe(cause), cause);
  }
}
