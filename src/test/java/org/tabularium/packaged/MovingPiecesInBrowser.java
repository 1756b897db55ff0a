package org.tabularium.packaged;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Dragging, animation and the symbols of pieces, in a browser. */
abstract class MovingPiecesInBrowser extends Browsing {
  private static final int STEPS = 4;

  /** Holds every animation at its start, so that no test races one. */
  private static final String FREEZE =
      """
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
      };
      """;

  private record At(double x, double y) {}

  @Test
  void aChainIsDraggedByMouseAndAnIllegalDropNamesItsRule() {
    page.addInitScript(FREEZE);
    open("/play/jum-ping?start=d2 f3 / e2 j10 / 0 0");
    page.locator(".board-frame").scrollIntoViewIfNeeded();
    drag(middle("d2"), new At(2, 2));
    assertThat(page.locator(".carried")).hasCount(0);
    assertThat(page.locator("#objection")).isEmpty();
    drag(middle("d2"), middle("f5"));
    assertThat(page.locator("#objection")).containsText("f5 is not next to d2. The rule");
    assertThat(page.locator(".carried")).hasCount(0);
    drag(middle("d2"), middle("f2"));
    assertThat(page.locator(".taken")).hasCount(1);
    assertThat(page.locator(".travelling")).hasCount(0);
    drag(middle("f2"), middle("f4"));
    choose("f4");
    assertThat(page.locator("#moves")).hasText("1. d2xf2-f4");
  }

  @Test
  void aFingerDragsAPieceThatCanMoveAndScrollsFromAnyOther() {
    page.setViewportSize(375, 700);
    open("/play/royal-game-of-ur-finkel?start=b2 / d2 / 6 6&moves=2");
    page.locator(".board-frame").scrollIntoViewIfNeeded();
    Object scrolled = page.evaluate("scrollY");
    swipe(middle("start1"), middle("c1"));
    assertThat(page.locator("#moves")).hasText("1. 22. start-c1");
    Assertions.assertThat(page.evaluate("scrollY")).isEqualTo(scrolled);
    At enemy = middle("d2");
    swipe(enemy, new At(enemy.x(), enemy.y() - 120));
    page.waitForFunction("before => scrollY > before", scrolled);
  }

  @Test
  void aMoveIsAnimatedWithoutHoldingUpTheNextUnlessMotionIsReduced() {
    page.addInitScript(FREEZE);
    open("/play/mao-naga-tiger-game");
    choose("b4", "a3");
    assertThat(page.locator(".travelling [data-of='1']")).hasCount(1);
    choose("a5", "c3");
    assertThat(page.locator(".travelling .piece")).hasAttribute("data-of", "2");
    assertThat(page.locator(".taken .piece")).hasAttribute("data-of", "1");
    click("#back");
    assertThat(page.locator(".passing")).hasCount(0);
    click("#forward");
    assertThat(page.locator(".travelling")).hasCount(1);
    page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
    click("#back", "#forward");
    assertThat(page.locator(".passing")).hasCount(0);
  }

  private At middle(String name) {
    BoundingBox box = point(name).locator(".ground").boundingBox();
    return new At(box.x + box.width / 2, box.y + box.height / 2);
  }

  private void drag(At from, At to) {
    page.mouse().move(from.x(), from.y());
    page.mouse().down();
    page.mouse().move(to.x(), to.y(), new Mouse.MoveOptions().setSteps(STEPS));
    page.mouse().up();
    settle();
  }

  /** Playwright can only tap, so the touches go by Chromium's own protocol. */
  private void swipe(At from, At to) {
    CDPSession session = page.context().newCDPSession(page);
    for (int step = 0; step <= STEPS; step++) {
      double x = from.x() + (to.x() - from.x()) * step / STEPS;
      double y = from.y() + (to.y() - from.y()) * step / STEPS;
      touch(session, step == 0 ? "touchStart" : "touchMove", "{x: " + x + ", y: " + y + "}");
    }
    touch(session, "touchEnd", "");
    session.detach();
    settle();
  }

  private static void touch(CDPSession session, String type, String finger) {
    JsonObject event =
        JsonParser.parseString("{type: " + type + ", touchPoints: [" + finger + "]}")
            .getAsJsonObject();
    session.send("Input.dispatchTouchEvent", event);
  }
}
