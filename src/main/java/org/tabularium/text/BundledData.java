package org.tabularium.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The project's {@code data/} folder, as packaged with the program. */
public final class BundledData {
  private static final String ANCHOR = "data/places.yaml";

  private BundledData() {}

  public static byte[] bytes(String path) {
    return Uncheck.get(() -> IOUtils.resourceToByteArray("data/" + path, loader()));
  }

  public static String text(String path) {
    return new String(bytes(path), UTF_8);
  }

  public static Node yaml(String path) {
    return YamlReader.read("data/" + path, text(path));
  }

  /** The files under {@code folder}, as sorted paths below {@code data/}. */
  public static List<String> list(String folder) {
    try {
      URI anchor = requireNonNull(loader().getResource(ANCHOR)).toURI();
      if (!anchor.getScheme().equals("jar")) {
        return list(Path.of(anchor).resolveSibling(""), folder);
      }
      String address = anchor.getRawSchemeSpecificPart();
      Path jar = Path.of(URI.create(address.substring(0, address.lastIndexOf("!/"))));
      try (FileSystem packaged = FileSystems.newFileSystem(jar)) {
        return list(packaged.getPath("/data"), folder);
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("The bundled data cannot be listed", e);
    }
  }

  private static List<String> list(Path data, String folder) throws IOException {
    try (Stream<Path> files = Files.walk(data.resolve(folder))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> data.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }

  private static ClassLoader loader() {
    return BundledData.class.getClassLoader();
  }
}
