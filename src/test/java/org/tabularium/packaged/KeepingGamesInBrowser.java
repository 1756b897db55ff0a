package org.tabularium.packaged;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No game in progress is lost, whatever is pressed and whatever the network does. */
abstract class KeepingGamesInBrowser extends Browsing {
  private static final String MOVES = "d1-d2,d10-d9,c1-e3,c10-e8,f1-d1-d3-f3,f10-f9";
  private static final String GAME = "/play/jum-ping?moves=" + MOVES;
  private static final String POSITIONS = "**/position?*";

  private void assertGame(int shown, String moves) {
    List<String> listed = new ArrayList<>();
    for (String move : moves.split(",", -1)) {
      listed.add(listed.size() + 1 + ". " + move);
    }
    assertThat(page.locator("#moves li")).hasText(listed.toArray(String[]::new));
    assertThat(page.locator("#moves [aria-current]")).hasText(listed.get(shown - 1));
  }

  private void assertInView(Locator what) {
    assertThat(what).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.95));
  }

  private void option(String id) {
    page.check("#option-" + id);
    assertThat(page.locator("#option-news")).containsText("The rules are now");
    settle();
  }

  @Test
  void theWholeGameAndThePlaceSurviveAReloadAnAbsenceAndAnOption() {
    open(GAME + "&computer=1&level=1&_later=e1-e2");
    click("#back", "#back");
    page.reload();
    settle();
    visit("/games");
    page.goBack();
    settle();
    option("numbering_mirrored");
    assertGame(4, MOVES + ",e1-e2");
    assertThat(page.locator("#prompt")).containsText("Looking back at move 4 of 7.");

    open("/play/jum-ping");
    click("#notice button");
    assertGame(4, MOVES + ",e1-e2");
  }

  @Test
  void aMoveThatReplacesLaterOnesIsUndoneAndRedone() {
    open(GAME);
    click("#back", "#back", "#back", "#undo");
    assertGame(2, MOVES);
    click("#redo");
    choose("e10", "e9");
    assertThat(page.locator("#notice")).containsText("Your game of 6 moves is set aside.");
    click("#undo");
    assertGame(3, MOVES);
    click("#redo");
    assertGame(4, "d1-d2,d10-d9,c1-e3,e10-e9");
  }

  @Test
  void aRestartIsUndoneAfterAReloadAndAfterTheComputersFirstMove() {
    open(GAME + "&computer=1&level=1&_later=e1-e2");
    click("#restart");
    assertThat(page.locator("#moves li")).hasCount(1);
    page.reload();
    settle();
    click("#undo");
    assertGame(6, MOVES + ",e1-e2");
  }

  @Test
  void otherRulesNeitherWipeAGameNorMakeACaptureOfAJump() {
    page.setViewportSize(375, 700);
    open("/play/jum-ping?capture=optional&start=d2 / e2 j10 / 0 0&moves=d2-f2,e2-e3");
    option("capture_on-jump");
    assertThat(page.locator("#option-news")).containsText("Move 1, d2-f2, does not hold");
    assertInView(page.locator("#option-news"));
    option("capture_compulsory");
    option("capture_optional");
    assertGame(2, "d2-f2,e2-e3");
  }

  @Test
  void theBrowsersBackFromARuleKeepsTheMovesMadeSince() {
    open(GAME);
    choose("d2", "e7");
    page.click("#objection a");
    choose("e1", "e2");
    page.goBack();
    page.waitForURL(address -> address.endsWith(",e1-e2"));
    page.reload();
    assertGame(7, MOVES + ",e1-e2");
  }

  @Test
  void aFailedRequestChangesNothingAndCanBeTriedAgain() {
    open(GAME);
    page.route("**/play/*", route -> route.fulfill(new Route.FulfillOptions().setStatus(502)));
    page.click("#option-numbering_mirrored");
    assertThat(page.locator("#option-news"))
        .containsText("The rules are unchanged. The archive answered with error 502.");
    assertThat(page.locator("#option-numbering_rotated")).isChecked();
    page.unrouteAll();
    page.click("#option-news button");
    assertThat(page.locator("#option-news")).containsText("Your moves are kept.");

    page.route(POSITIONS, Route::abort);
    choose("e1", "e2");
    assertThat(page.locator("#objection")).containsText("cannot be reached");
    page.unrouteAll();
    click("#objection button");
    assertGame(7, MOVES + ",e1-e2");
  }

  @Test
  void aSlowRequestSaysSoAndQueuesNoTaps() {
    open(GAME);
    List<Route> held = new ArrayList<>();
    page.route(POSITIONS, held::add);
    page.click("#back");
    page.click("#back");
    assertThat(page.locator("#objection")).containsText("slow to answer");
    page.click("#first");
    held.get(0).resume();
    settle();
    assertGame(5, MOVES);
  }

  @Test
  void theEmbedsLinkTakesLaterMovesTheComputerAndAHalfMadeChain() {
    open("/embed/jum-ping?computer=2&level=1&moves=" + MOVES);
    click("#back", "#back");
    choose("f1", "d1");
    page.navigate(page.getAttribute("#whole-page", "href"));
    assertGame(4, MOVES);
    assertThat(page.locator("#computer")).hasValue("2");
    assertThat(page.locator("#prompt")).containsText("f1-d1: jump again");
  }

  @Test
  void aRecordsBoardIsPlayedOnAndItsGameGoesToThePlayPage() {
    visit("/evidence/DLP.Evidence.1800");
    page.waitForSelector(".reconstruction.live");
    point("b4").click();
    point("a3").click();
    assertThat(page.locator(".state")).containsText("Tigers to move.");
    page.reload();
    assertThat(point("a3")).hasAttribute("data-side", "1");
    click(".reconstruction .play");
    assertGame(1, "b4-a3");
  }

  @Test
  void aLongBoardFitsAPhoneEitherWayUpAndNothingCoversABoard() {
    for (int[] size : new int[][] {{375, 667}, {667, 375}}) {
      page.setViewportSize(size[0], size[1]);
      open("/play/awithlaknan-mosona");
      page.evaluate("document.querySelector('.viewer').scrollIntoView()");
      assertInView(page.locator("#status"));
      assertInView(page.locator(".board"));
      org.assertj.core.api.Assertions.assertThat(point("h2").boundingBox().width).isGreaterThan(30);

      open("/play/jum-ping?moves=d1-d2,d10-d9,c1-e3,c10-e8&partial=f1-d1");
      choose("a10");
      org.assertj.core.api.Assertions.assertThat(page.evaluate(COVERED)).isEqualTo(List.of());
    }
  }

  private static final String COVERED =
      """
      [...document.querySelectorAll('.point')].filter(point => {
        point.scrollIntoView({block: 'end'});
        const box = point.getBoundingClientRect();
        return !point.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      }).map(point => point.dataset.point)
      """;
}
