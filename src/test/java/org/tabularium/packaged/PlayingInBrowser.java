package org.tabularium.packaged;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.format.Variant;

/** Reading and playing in a browser, on a new archive. */
abstract class PlayingInBrowser extends Browsing {

  @Test
  void fromSearchToRecordToAFinishedGame() {
    page.navigate(server.address());
    page.getByLabel("Words to find").fill("tiger");
    page.keyboard().press("Enter");
    page.locator("#facet-region a").getByText("Manipur").click();
    page.locator(".hits h3").getByText("Mao Naga Tiger Game").click();
    assertThat(page.locator("blockquote")).containsText("he is killed");
    page.getByText("Play Mao Naga Tiger Game").click();

    settle();
    choose("b4");
    assertThat(page.locator(".target")).hasCount(7);
    choose("b4");
    for (String move : shortestWin()) {
      choose(move.split("[-x]", -1));
    }
    assertThat(page.locator("#status")).hasText("Win for People: Tigers cannot move.");
    assertThat(page.locator("#announcer")).containsText("Win for People");
    page.reload();
    settle();
    assertThat(page.locator("#status")).containsText("Win for People");
    page.click("#undo");
    assertThat(page.locator("#status")).hasText("People to move.");
    page.click("#restart");
    assertThat(point("b4")).hasAttribute("data-height", "5");
    page.click("#undo");
    assertThat(point("b4")).not().hasAttribute("data-height", "5");
  }

  @Test
  void aGameIsPlayedByKeyboardAndCapturesAreAnnounced() {
    open("/play/mao-naga-tiger-game");
    page.locator(".point[tabindex='0']").focus();
    press("Enter", "Escape");
    assertThat(page.locator(".selected")).hasCount(0);
    press(
        "Enter",
        "ArrowLeft",
        "Enter",
        "ArrowUp",
        "Space",
        "ArrowDown",
        "ArrowDown",
        "ArrowRight",
        "ArrowRight");
    assertThat(page.locator(":focus"))
        .hasAttribute("aria-label", "c3, empty, legal move, captures b4");
    press("Enter");
    assertThat(page.locator("#announcer"))
        .containsText("Tigers: a5 to c3, capturing 1 man on b4. People to move.");
    assertThat(point("b4").locator(".height")).hasText("3");
  }

  @Test
  void aChainIsEnteredJumpByJumpByTouch() {
    page.setViewportSize(375, 700);
    open("/play/jum-ping?start=d2 f3 / e2 j10 / 0 0");
    Stream.of("d2", "f2").forEach(name -> point(name).tap());
    assertThat(page.locator("#prompt")).hasText("d2xf2: jump again, or choose f2 to end the turn.");
    assertThat(point("e2")).hasAttribute("data-side", "0");
    point("f4").tap();
    assertThat(page.locator("#prompt")).containsText("d2xf2-f4");
    page.getByText("End the turn", new Page.GetByTextOptions().setExact(true)).tap();
    assertThat(page.locator("#last-turn"))
        .hasText("Light: d2 to f2 to f4, capturing 1 dark piece on e2.");
  }

  @Test
  void aLineAsksWhichPieceToTakeAndARefusalNamesItsClause() {
    open("/play/rongmei-naga-alignment-game?start=a1 d1 / a7 c5 d7 g7 / 3 3");
    choose("g1", "a7");
    assertThat(page.locator("#objection"))
        .containsText("A piece that stands in a line cannot be taken.");
    choose("c5");
    assertThat(page.locator("#last-turn"))
        .hasText("Light: light piece placed on g1, capturing 1 dark piece on c5.");
  }

  @Test
  void anOptionalCaptureAndAPassAreButtons() {
    open("/play/jum-ping?capture=optional&start=d2 / e2 j10 / 0 0");
    choose("d2", "f2");
    page.getByText("Take the piece on e2").click();
    assertThat(page.locator("#last-turn")).containsText("capturing 1 dark piece");
    open("/play/manipur-capturing-game?direction=forward&start=a5 b5 c5 d5 e5 / c3 / 0 0");
    page.locator("#choices").getByText("Pass").click();
    assertThat(page.locator("#status")).hasText("Dark to move.");
  }

  @Test
  void aClauseAndItsWordsShowEachOtherAndFollowTheOptions() {
    open("/play/mao-naga-tiger-game?moves=b4-a3,e5xc3");
    page.click("#back");
    settle();
    page.locator(".rule").getByText("The people win when").click();
    assertThat(page.locator(".cited.chosen"))
        .hasText("the people win by blocking the tigers from being able to move");
    page.locator("#option-hemmed_killed").check();
    assertThat(page.locator("#option-news"))
        .containsText("3 conjectured, 1 remark. Your moves are kept.");
    assertThat(page.locator("#option-hemmed_killed")).isFocused();
    assertThat(page.locator("#moves li")).hasCount(2);
    assertThat(page.locator("#moves [aria-current]")).hasText("1. b4-a3");
    page.locator(".cited").getByText("When a tiger is hemmed in").click();
    assertThat(page.locator(".clause.chosen .rule"))
        .hasText("A tiger that can neither step nor hop is killed.");
    page.locator("#option-first_tigers").check();
    assertThat(page.locator("#option-news")).containsText("this is a new game");
    page.click("#undo");
    assertThat(page.locator("#moves")).hasText("1. b4-a32. e5xc3");
    assertThat(page.locator("#option-first_people")).isChecked();
  }

  @Test
  void theComputerAnswersAndUndoTakesBackBothMoves() {
    open("/play/baghchal");
    page.selectOption("#computer", "2");
    page.click("#more summary");
    page.fill("#typed-move", "c3");
    page.keyboard().press("Enter");
    assertThat(page.locator("#announcer")).containsText("Goats: goat placed on c3. Tigers: ");
    assertThat(page.locator("#described"))
        .containsText("Goats: 1 goat on the board, 19 in hand, c3.");
    page.click("#undo");
    assertThat(page.locator("#prompt")).containsText("Looking back at the start");
    page.click("#redo");
    assertThat(page.locator("#moves li:last-child [aria-current]")).isVisible();
    page.click("#restart");
    page.selectOption("#computer", "1");
    assertThat(page.locator("#status")).hasText("Tigers to move.");
  }

  @Test
  void aRaceIsPlayedWithRealThrowsAndSteppingKeepsThem() {
    page.setViewportSize(375, 700);
    open("/play/royal-game-of-ur-finkel?start=g1 b2 / d2 / 1 0");
    page.click("#real-throws summary");
    page.click("[data-move='2']");
    assertThat(page.locator("#thrown")).containsText("2 6 in 16");
    assertThat(page.locator("#thrown .pyramid[data-shows='1']")).hasCount(2);
    choose("b2", "d2");
    assertThat(page.locator("#objection")).containsText("A piece on the rosette");
    choose("start1", "c1");
    page.click("[data-move='0']");
    assertThat(page.locator("#status")).containsText("such a throw moves nothing");
    page.locator("#choices").getByText("Pass").click();
    page.click("[data-move='1']");
    choose("g1", "off1");
    assertThat(point("off1")).hasAttribute("aria-label", "Light, borne off, 5 light pieces");
    page.click("#first");
    page.click("#forward");
    assertThat(page.locator("#thrown")).containsText("2 6 in 16");
    page.click("#last");
    assertThat(page.locator("#moves")).hasText("1. 22. start-c13. 04. pass5. 16. g1-off");
  }

  @Test
  void twoDiceArePlayedStepByStepAndTheComputerThrowsAndAnswers() {
    open("/play/backgammon?moves=6-1&computer=2&level=1");
    choose("l1", "k1");
    assertThat(page.locator("#prompt")).hasText("l1-k1: choose the next piece.");
    choose("a1", "f2");
    assertThat(page.locator("#moves li")).hasCount(4);
    assertThat(page.locator("#announcer"))
        .containsText("Light: l1 to k1; a1 to f2. Dark: a throw of");
    assertThat(page.locator(":focus")).hasText("Throw");
    press("Enter");
    assertThat(page.locator("#moves li")).hasCount(5);
    page.click("#undo");
    page.click("#undo");
    assertThat(page.locator("#status")).hasText("Light to move, with 6 and 1.");
  }

  @Test
  void aLinkAndADiagramFollowSteppingAndFlipping() throws IOException {
    open("/play/mao-naga-tiger-game?reading=hodson&moves=b4-a3,e5xc3,a3-b3");
    page.click("#back");
    page.click("#flip");
    settle();
    String link =
        server.address()
            + "/play/mao-naga-tiger-game?v=1&hemmed=killed&triangle=plain&chain=no&restack=no&first=people&moves=b4-a3,e5xc3&flip=yes";
    page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
    page.click("#copy");
    assertThat(page.locator("#copied")).hasText("Link copied.");
    Assertions.assertThat(page.evaluate("navigator.clipboard.readText()")).isEqualTo(link);
    Assertions.assertThat(
            Files.readString(page.waitForDownload(() -> page.click("#download")).path()))
        .contains("After turn 2 (e5xc3)");
    String flipped = point("a1").getAttribute("transform");
    page.click("#forward");
    assertThat(page.locator("#moves [aria-current]")).hasText("3. a3-b3");
    page.navigate(link);
    assertThat(point("a1")).hasAttribute("transform", flipped);
    assertThat(point("c3")).hasAttribute("data-side", "2");
  }

  @Test
  void anEmbeddedBoardIsPlayedInsideAnotherSite() throws IOException {
    open("/play/tapatan?moves=b2");
    byte[] html = page.inputValue("#embed-code").getBytes(UTF_8);
    var site =
        com.sun.net.httpserver.HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext(
        "/",
        exchange -> {
          exchange.getResponseHeaders().add("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, html.length);
          exchange.getResponseBody().write(html);
          exchange.close();
        });
    site.start();
    try {
      page.navigate("http://localhost:" + site.getAddress().getPort());
      page.frameLocator("iframe").locator(".live [data-point=a1]").click();
      assertThat(page.frameLocator("iframe").locator("#last-turn"))
          .hasText("Dark: dark piece placed on a1.");
    } finally {
      site.stop(0);
    }
  }

  @Test
  void everyKindOfPageFitsAPhoneAndPassesAxe() {
    assertEachFitsAPhoneAndPassesAxe(
        "/",
        "/search?q=tiger&region=india",
        "/evidence/DLP.Evidence.1800",
        "/evidence/Sackson.1967.063",
        "/games",
        "/games/jum-ping",
        "/places/india",
        "/sources/hodson-1911-the-naga-tribes-of-manipur",
        "/play/jum-ping?moves=d1-d2&_later=d10-d9",
        "/compare?ruleset=senet-kendall&ruleset=senet-bell",
        "/play/senet-kendall?moves=1,4,1,5,2",
        "/play/rongmei-naga-hunt-game/compare",
        "/embed/baghchal",
        "/evidence/Sackson.1967.063/cite",
        "/nothing");
  }

  /** The shortest of some seeded random games that the people win. */
  private static List<String> shortestWin() {
    var random = new SplittableRandom(1);
    Variant variant = Games.variant("mao-naga-tiger-game");
    List<List<String>> wins = new ArrayList<>();
    while (wins.size() < 3) {
      Match match = Games.start(variant);
      List<String> moves = new ArrayList<>();
      while (match.outcome() == null && moves.size() < 40) {
        int turn = random.nextInt(match.turns().size());
        moves.add(match.entry().write(turn));
        match.play(turn);
      }
      if (match.outcome() != null && match.outcome().winner() == 0) {
        wins.add(moves);
      }
    }
    return Collections.min(wins, Comparator.comparingInt(List::size));
  }
}
