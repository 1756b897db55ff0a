package org.tabularium.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.tabularium.Requirement;

/** A test of the packaged program in a real browser. Each class has a server of its own. */
abstract class Browsing {
  @TempDir static Path home;
  static Product server;
  static Browser browser;
  private static Playwright playwright;
  private final List<String> scriptErrors = new ArrayList<>();
  Page page;

  @BeforeAll
  static void start() throws IOException {
    Optional<Path> chromium =
        Stream.concat(
                Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of),
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                    .flatMap(
                        folder ->
                            Stream.of("chromium", "chromium-browser", "google-chrome")
                                .map(name -> Path.of(folder, name))))
            .filter(Files::isExecutable)
            .findFirst();
    Requirement.need(chromium.isPresent(), "Chromium, on the PATH or named by CHROMIUM");
    server = Product.serve(Template.copyTo(home));
    playwright = Playwright.create();
    browser =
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
    if (server != null) {
      server.close();
    }
  }

  @BeforeEach
  void openPage() {
    page = browser.newPage(new Browser.NewPageOptions().setHasTouch(true));
    page.onPageError(scriptErrors::add);
    page.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            scriptErrors.add(message.text());
          }
        });
  }

  @AfterEach
  void closePage() {
    page.close();
    assertThat(scriptErrors).isEmpty();
  }

  void visit(String path) {
    page.navigate(server.address() + path);
  }

  /** Of the page that is open. */
  void assertFitsAPhoneAndPassesAxe() {
    page.setViewportSize(375, 700);
    assertThat(page.evaluate("document.documentElement.scrollWidth")).as(page.url()).isEqualTo(375);
    // Otherwise axe opens a second tab each time, which only frames from other sites need.
    assertThat(new AxeBuilder(page).setLegacyMode(true).analyze().getViolations())
        .map(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
        .as(page.url())
        .isEmpty();
  }
}
