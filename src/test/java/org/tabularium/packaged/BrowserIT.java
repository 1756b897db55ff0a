package org.tabularium.packaged;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.Requirement;

/**
 * Everything that needs a browser, on one server. The archive is new at first, and has the dump at
 * last.
 */
@TestClassOrder(ClassOrderer.OrderAnnotation.class)
class BrowserIT {
  private static Playwright playwright;

  @BeforeAll
  static void start(@TempDir Path home) throws IOException {
    Optional<Path> chromium =
        Stream.concat(
                Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of),
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                    .flatMap(
                        folder ->
                            Stream.of(
                                    "chromium-headless-shell",
                                    "chromium",
                                    "chromium-browser",
                                    "google-chrome")
                                .map(name -> Path.of(folder, name))))
            .filter(Files::isExecutable)
            .findFirst();
    Requirement.need(chromium.isPresent(), "Chromium, on the PATH or named by CHROMIUM");
    Browsing.home = home;
    Browsing.server = Product.serve(Template.copyTo(home));
    playwright = Playwright.create();
    Browsing.browser =
        playwright
            .chromium()
            .launch(new BrowserType.LaunchOptions().setExecutablePath(chromium.get()));
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  @AfterAll
  static void stop() throws IOException {
    if (playwright != null) {
      playwright.close();
    }
    if (Browsing.server != null) {
      Browsing.server.close();
    }
  }

  @Nested
  @Order(1)
  class Playing extends PlayingInBrowser {}

  @Nested
  @Order(2)
  class KeepingGames extends KeepingGamesInBrowser {}

  @Nested
  @Order(3)
  class Sowing extends SowingInBrowser {}

  @Nested
  @Order(4)
  class MovingPieces extends MovingPiecesInBrowser {}

  @Nested
  @Order(5)
  class Curating extends CuratingInBrowser {}

  @Nested
  @Order(6)
  class Searching extends SearchingInBrowser {}
}
