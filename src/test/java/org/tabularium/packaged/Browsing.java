package org.tabularium.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test of the packaged program in a real browser. {@link BrowserIT} runs them all. */
abstract class Browsing {
  static Path home;
  static Product server;
  static Browser browser;
  private static final String AXE =
      Uncheck.get(() -> IOUtils.resourceToString("/axe.min.js", UTF_8));

  /** Only the violations are worked out in full and sent back, which is much the quicker. */
  private static final String VIOLATIONS =
      "axe.run({resultTypes: ['violations']}).then(found => found.violations.map(rule => rule.id +"
          + " ': ' + rule.nodes[0].html).join('\\n"
          + "'))";

  private final List<String> scriptErrors = new ArrayList<>();
  Page page;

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

  void open(String path) {
    visit(path);
    if (path.matches("/(play|embed)/[\\w-]+(\\?.*)?")) {
      settle();
    }
  }

  void settle() {
    page.waitForSelector(".viewer.live:not(.busy)");
  }

  Locator point(String name) {
    return page.locator("[data-point=" + name + "]");
  }

  void choose(String... points) {
    for (String name : points) {
      point(name).click();
      settle();
    }
  }

  void press(String... keys) {
    Stream.of(keys).forEach(page.keyboard()::press);
    settle();
  }

  /** Clicks each in turn, and waits for what it does. */
  void click(String... selectors) {
    for (String selector : selectors) {
      page.click(selector);
      settle();
    }
  }

  void assertEachFitsAPhoneAndPassesAxe(String... paths) {
    page.setViewportSize(375, 700);
    for (String path : paths) {
      open(path);
      assertFitsAPhoneAndPassesAxe();
    }
  }

  /** Of the page that is open. */
  void assertFitsAPhoneAndPassesAxe() {
    page.setViewportSize(375, 700);
    assertThat(page.evaluate("document.documentElement.scrollWidth")).as(page.url()).isEqualTo(375);
    page.frames().forEach(frame -> frame.evaluate(AXE + ";0"));
    assertThat(page.evaluate(VIOLATIONS)).as(page.url()).isEqualTo("");
  }
}
