package org.tabularium.packaged;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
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

  @Test
  void eachKindHasItsSymbolAndItsSpokenNameWithOrWithoutScripts() {
    open("/play/shatranj?moves=b1-c3,d7-d6,a2-a3,d6-d5");
    assertThat(page.locator(".figures li")).hasCount(6);
    Assertions.assertThat(symbols(page)).hasSize(32);
    Assertions.assertThat(Set.copyOf(symbols(page))).hasSize(6);
    try (Page plain = browser.newPage(new Browser.NewPageOptions().setJavaScriptEnabled(false))) {
      plain.navigate(page.url());
      Assertions.assertThat(symbols(plain)).isEqualTo(symbols(page));
      assertThat(plain.locator(".board")).hasAttribute("aria-label", Pattern.compile("e1 shah"));
    }
    page.locator(".board-frame").scrollIntoViewIfNeeded();
    choose("c3");
    assertThat(point("d5"))
        .hasAttribute("aria-label", "d5, Black’s sarbaz, legal move, captures d5");
    drag(middle("c3"), middle("d5"));
    assertThat(point("d5")).hasAttribute("aria-label", "d5, White’s asb");
  }

  @Test
  void aCrownedPieceJoinsTheKey() {
    open("/play/english-draughts?start=b6 / c7 h6 / 0 0");
    assertThat(page.locator(".board .dark")).isVisible();
    assertThat(page.locator(".figures li")).hasText(new String[] {"man"});
    choose("b6", "d8");
    assertThat(point("d8").locator(".symbol")).isVisible();
    assertThat(page.locator(".figures li")).hasText(new String[] {"man", "king"});
  }

  @Test
  void aDropThatCanCaptureInTwoWaysAsksWhich() {
    open("/play/fanorona");
    page.locator(".board-frame").scrollIntoViewIfNeeded();
    drag(middle("d3"), middle("e3"));
    assertThat(point("e3")).hasAttribute("aria-label", Pattern.compile("captures f3, or c3"));
    assertThat(page.locator("#choices button"))
        .hasText(
            new String[] {
              "Take the piece on f3, by approach", "Take the piece on c3, by withdrawal"
            });
    point("c3").click();
    assertThat(point("c3")).hasAttribute("data-side", "0");
    assertThat(page.locator(".carried")).hasCount(0);
  }

  @Test
  void elevenByElevenIsPlayedOnAPhone() {
    assertEachFitsAPhoneAndPassesAxe("/play/hnefatafl-fetlar?hostile=empty");
    BoundingBox corner = point("k11").locator(".ground").boundingBox();
    Assertions.assertThat(corner.width).isGreaterThan(30);
    Assertions.assertThat(corner.x + corner.width).isLessThanOrEqualTo(375);
    assertThat(point("k11").locator(".sign")).hasCount(3);
    page.locator(".board-frame").scrollIntoViewIfNeeded();
    swipe(middle("k8"), middle("k11"));
    assertThat(page.locator("#objection")).containsText("The rule");
    swipe(middle("k8"), middle("k10"));
    assertThat(page.locator("#moves")).hasText("1. k8-k10");
  }

  private static List<String> symbols(Page shown) {
    return shown.locator(".point .symbol").all().stream()
        .map(symbol -> symbol.getAttribute("d"))
        .toList();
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
