package org.tabularium.packaged;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** A sowing board in a browser. */
abstract class SowingInBrowser extends Browsing {

  @Test
  void aHoleShowsItsLastSeedAndIsSownLapByLapUntilSkipped() {
    page.clock().install();
    open("/play/foji");
    page.clock().pauseAt(System.currentTimeMillis() + 60_000);
    choose("c1");
    assertThat(page.locator(".target")).hasAttribute("data-point", "b2");
    point("c1").click();
    assertThat(page.locator(".lap.running")).containsText("Lap 1: 4 in hand");
    page.clock().runFor(1500);
    assertThat(page.locator(".lap.running")).containsText("Lap 2");
    page.locator(".lap button").click();
    assertThat(page.locator(".lap.running")).hasCount(0);
    assertThat(point("off1")).hasAttribute("data-height", "6");
    assertThat(page.locator("#announcer")).containsText("South takes 6 seeds from a2");
  }

  @Test
  void fourRowsArePlayedOnAPhoneByKeyboardAndWithoutMotion() {
    page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
    page.setViewportSize(375, 700);
    open("/play/nsumbi");
    Assertions.assertThat(point("a1").boundingBox().width).isGreaterThan(40);
    point("a1").focus();
    press("ArrowRight", "Enter", "Enter");
    assertThat(page.locator("#announcer")).containsText("South sows b1");
    Assertions.assertThat(page.locator(".lap.running").count()).isZero();
    assertThat(page.locator("#status")).hasText("North to sow.");
    assertFitsAPhoneAndPassesAxe();
  }

  @Test
  void theComputerAnswersInAnEmbeddedBoard() {
    open("/embed/oware?computer=2");
    point("b1").focus();
    press("ArrowUp");
    assertThat(point("b2")).isFocused();
    press("ArrowLeft", "ArrowLeft");
    assertThat(point("off2")).isFocused();
    point("c1").click();
    point("c1").click();
    assertThat(page.locator("#announcer")).containsText("North sows");
    assertThat(page.locator("#status")).hasText("South to sow.");
  }
}
