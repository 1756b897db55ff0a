package org.tabularium.packaged;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.tabularium.SharedFiles;

/** Searching and browsing in a browser, with the DLP's database imported. */
abstract class SearchingInBrowser extends Browsing {
  @Test
  void aFootnoteIsCopiedWithItsItalicsAndZoteroFollowsTheMoves() {
    page.context().grantPermissions(List.of("clipboard-read"));
    visit("/evidence/DLP.Evidence.1800/cite");
    page.locator(".copy").first().click();
    Assertions.assertThat(
            page.evaluate(
                    "async () => (await (await"
                        + " navigator.clipboard.read())[0].getType('text/html')).text()")
                .toString())
        .contains("T. Hodson, <i>The Naga Tribes of Manipur</i> (London");
    assertFitsAPhoneAndPassesAxe();

    open("/play/mao-naga-tiger-game?hemmed=killed");
    choose("b4", "a3");
    String id = page.locator(".unapi-id").getAttribute("title");
    Assertions.assertThat(
            page.request().get(server.address() + "/unapi?id=" + id + "&format=ris").text())
        .contains("hemmed=killed", "moves=b4-a3");
  }

  @BeforeAll
  static void importTheDump() throws IOException {
    Path dump =
        SharedFiles.folder("inputs").resolve("dlp/ludiiGames-2020-08-11.sql").toAbsolutePath();
    server.address();
    Assertions.assertThat(Product.run("import", dump, "--home", home).status()).isZero();
    Product.await("the import to show", () -> server.total("") > 1_000);
  }

  @Test
  void aHistoriansQuestionTakesAFewClicksWithoutJavaScript() {
    page.close();
    page = browser.newPage(new Browser.NewPageOptions().setJavaScriptEnabled(false));
    visit("/search");
    for (String value : List.of("Hunt", "Asia", "Southern Asia")) {
      page.locator(".branch a span:text-is('" + value + "')").click();
    }
    page.fill(".years [name=to]", "1919");
    page.click(".years button");
    int before = page.locator(".hits > li").count();
    page.click("#facet-uncertainty > summary");
    Locator reason = page.locator("#facet-uncertainty .branch").first();
    int doubted = Integer.parseInt(reason.locator(".count").textContent());
    reason.locator(".exclude").click();
    page.getByLabel("Leave out Rules learned second-hand").click();
    assertThat(page.locator(".chips li"))
        .containsText(
            new String[] {"Southern Asia", "Hunt", "not Rules learned second-hand", "Up to 1919"});
    assertThat(page.locator(".hits > li")).hasCount(before - doubted);
    Assertions.assertThat(server.total(URI.create(page.url()).getQuery()))
        .isEqualTo(before - doubted)
        .isPositive();
  }

  @Test
  void mostRecordsCanBePlayedAndSenetIsOneGame() {
    Assertions.assertThat(server.total("playable=true")).isGreaterThanOrEqualTo(780);
    Assertions.assertThat(server.total("game=senet&playable=true")).isEqualTo(346);
  }

  @Test
  void aSuggestionIsTakenByKeyboard() {
    visit("/search?type=artifact");
    page.getByLabel("Words to find").pressSequentially("mehe");
    assertThat(page.locator("[role=option]").first()).containsText("Mehen");
    assertFitsAPhoneAndPassesAxe();
    page.keyboard().press("ArrowDown");
    page.keyboard().press("Enter");
    assertThat(page.locator(".chips li")).containsText(new String[] {"Artifact", "Game: Mehen"});
  }

  @Test
  void aMarkOnTheMapNarrowsToItsRecordsByKeyboard() {
    visit("/search?view=map&game=senet");
    Locator mark = page.locator(".wide .mark").first();
    String count = mark.locator("text").textContent();
    mark.focus();
    page.keyboard().press("Enter");
    assertThat(page.locator("#total")).hasText(count + " records");
  }

  @Test
  void aDragAcrossTheTimelineNarrowsToItsYears() {
    visit("/search?view=timeline");
    var from = page.locator(".wide text:text-is('1000 BCE')").boundingBox();
    var to = page.locator(".wide text:text-is('1000')").boundingBox();
    page.mouse().move(from.x + from.width / 2, from.y + 40);
    page.mouse().down();
    page.mouse().move(to.x + to.width / 2, to.y + 40, new Mouse.MoveOptions().setSteps(4));
    page.mouse().up();
    assertThat(page).hasURL(Pattern.compile("from=-(9[89]\\d|10[01]\\d)&to=(9[89]\\d|10[01]\\d)$"));
  }

  @Test
  void everyKindOfPageFitsAPhoneAndPassesAxe() {
    assertEachFitsAPhoneAndPassesAxe(
        "/search?q=senat",
        "/search?view=map&region=-africa",
        "/search?view=timeline&more=type",
        "/search/help",
        "/games/senet",
        "/places",
        "/boards?ruleset=baghchal",
        "/compare?evidence=DLP.Evidence.1800&evidence=DLP.Evidence.837");
  }

  @Test
  void aBoardIsSketchedByKeyboardAndItsLinkReopensIt() {
    visit("/boards");
    page.getByLabel("Squares", new Page.GetByLabelOptions().setExact(true)).check();
    page.locator("#sheet").focus();
    for (String key :
        "Space ArrowDown Space ArrowDown Space ArrowRight Space ArrowUp Space ArrowUp Space"
            .split(" ", -1)) {
      page.keyboard().press(key);
    }
    assertThat(page.locator(".match[data-fit=part]").first()).containsText("Tic-Tac-Toe");
    page.reload();
    assertThat(page.locator("#sheet rect.ink")).hasCount(6);
  }

  @Test
  void aDossierIsGatheredWhileBrowsingAndPutInOrder() {
    visit("/search?q=id:DLP.Evidence.837");
    page.getByLabel("Choose DLP.Evidence.837").check();
    page.getByText("Add to dossier").click();
    assertThat(page.locator("#to-dossier")).hasText("Dossier (1)");
    open("/play/mao-naga-tiger-game");
    choose("b4", "a3");
    page.locator("#gather").click();
    page.getByText("Dossier (2)").click();
    page.getByText("Move up").click();
    assertThat(page.locator("#item-1 figcaption")).containsText("b4-a3");
    assertThat(page.locator("#item-2")).containsText("Ludovisi");
    assertFitsAPhoneAndPassesAxe();
  }
}
