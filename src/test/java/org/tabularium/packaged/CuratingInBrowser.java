package org.tabularium.packaged;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tabularium.Samples;
import org.tabularium.Visitor;

/** What scripts add to a curator's pages. */
abstract class CuratingInBrowser extends Browsing {

  @BeforeEach
  void signIn() {
    visit("/login");
    page.getByLabel("Name").fill("ada");
    page.getByLabel("Password").fill(Visitor.PASSWORD);
    page.keyboard().press("Enter");
    page.waitForURL("**/curate");
  }

  @Test
  void aFormReadsADateOffersLinksAndAddsAndRemovesRows() {
    page.getByText("New record").click();
    page.fill("[name=date]", "early 19th century");
    assertThat(page.locator("#date output")).containsText("Read as c. 1800–1832");
    page.locator("#games input").first().fill("bagh");
    assertThat(page.locator("datalist option[value=Baghchal]")).hasCount(1);
    page.locator("#games input").first().fill("Baghchal");
    page.click("#games .more");
    page.keyboard().type("Mylna");
    page.fill("[name=confidence]", "high");
    page.click(".saving button");
    assertThat(page.locator("#confidence .error")).isVisible();
    assertFitsAPhoneAndPassesAxe();
    page.fill("[name=confidence]", "50");
    page.click(".saving button");
    assertThat(page.locator("h1")).containsText("Baghchal, Mylna");

    page.click(".tools a:text-is('Edit')");
    page.locator("#games .row button").first().click();
    page.locator("#games .row button").first().click();
    page.fill("[name=title]", "No game");
    page.fill("[name=reason]", "A test");
    page.click(".saving button");
    assertThat(page.locator("h1")).hasText("No game");
    assertThat(page.locator("a[href^='/games/']")).hasCount(0);
  }

  @Test
  void typingOutlastsAReloadAndAnEndedSignInUntilItIsSaved() {
    visit("/curate/evidence");
    page.locator("#notes textarea").fill("First");
    page.click("#notes .more");
    page.keyboard().type("Second");
    page.click(".saving button");
    assertThat(page.locator("#title .error")).isVisible();
    page.fill("[name=title]", "Kept");
    page.reload();
    assertThat(page.locator(".draft")).containsText("not saved yet");
    page.context().clearCookies();
    page.click(".saving button");
    page.getByText("Sign in, and return").click();
    page.getByLabel("Name").fill("ada");
    page.getByLabel("Password").fill(Visitor.PASSWORD);
    page.keyboard().press("Enter");
    assertThat(page.locator("#notes textarea").nth(1)).hasValue("Second");
    page.dblclick(".saving button");
    assertThat(page.locator("h1")).hasText("Kept");
    page.waitForLoadState();
    visit("/curate/evidence");
    assertThat(page.locator("#notes .more")).isVisible();
    assertThat(page.locator("[name=title]")).isEmpty();
  }

  @Test
  void selectedWordsAreMarkedAsTheSources() {
    page.getByText("New record").click();
    page.fill("[name=content]", "A note. Ludus est antiquus et bonus valde. Example 1900.");
    page.locator("[name=content]").evaluate("box => box.setSelectionRange(8, 42)");
    page.getByText("Mark the selection as the source's").click();
    assertThat(page.locator("#spanVoice .row [name=spanTo]")).hasValue("et bonus valde.");
    page.click(".saving button");
    assertThat(page.locator("blockquote")).hasText("Ludus est antiquus et bonus valde.");
  }

  @Test
  void aScanIsZoomedBesideTheTranscription() {
    visit("/curate/evidence/Sackson.1967.063/scans");
    for (String format : List.of("png", "jpeg")) {
      page.setInputFiles(
          "[type=file]",
          new FilePayload("made-up", "text/plain", Samples.image(format, 1200, 1600)));
      page.click("button:text-is('Attach')");
    }
    assertThat(page.locator("img.small")).hasCount(2);
    visit("/evidence/Sackson.1967.063");
    page.locator(".thumbnails a").last().click();
    double width = page.locator("#scan-2 img").boundingBox().width;
    page.locator("#scan-2").getByText("Zoom in").click();
    Assertions.assertThat(page.locator("#scan-2 img").boundingBox().width)
        .isGreaterThan(1.4 * width);
    Assertions.assertThat(page.locator("#scan-2").boundingBox().x)
        .isGreaterThan(page.locator(".parallel").boundingBox().x + 300);
    assertThat(page.locator("#scan-1")).isHidden();
    assertFitsAPhoneAndPassesAxe();
  }

  @Test
  void aRulesetsMistakesAndBoardFollowTheTyping() {
    visit("/curate/ruleset");
    String yaml = page.inputValue("#yaml");
    page.fill("#yaml", yaml.replace("step:", "stpe:"));
    page.click("[data-line='22']");
    Assertions.assertThat(page.evaluate("yaml.value.slice(yaml.selectionStart, yaml.selectionEnd)"))
        .isEqualTo("    stpe: any");
    assertFitsAPhoneAndPassesAxe();
    page.fill("#yaml", yaml.replace("d4", "e5"));
    page.frameLocator(".trial").locator(".live [data-point=e5]").click();
    assertThat(page.frameLocator(".trial").locator("#last-turn")).containsText("placed on e5");
    page.reload();
    assertThat(page.locator(".draft")).isVisible();
    // Playwright answers the question with No.
    page.setInputFiles(
        "[type=file]", new FilePayload("other.yaml", "text/plain", new byte[] {'x'}));
    assertThat(page.locator("[type=file]")).isEmpty();
    assertThat(page.locator("#yaml")).hasValue(yaml.replace("d4", "e5"));
  }

  @Test
  void wordsThatAreSelectedInARecordGoIntoAClause() {
    visit("/evidence/DLP.Evidence.1800");
    page.getByText("Reconstruct this").click();
    page.selectOption("#quoting select", "2");
    page.evaluate("window.find('two tigers and twenty men')");
    assertThat(page.locator("[name=words]")).hasValue("two tigers and twenty men");
    page.getByText("Add to the clause").click();
    assertThat(page.locator("#quoting-news"))
        .hasText("Clause 2 now quotes the source, and is attested.");
    Assertions.assertThat(page.inputValue("#yaml")).contains("content: two tigers and twenty men");
    assertThat(page.getByText("1 quotation found")).isVisible();
    page.frameLocator(".trial").locator(".viewer.live").waitFor();
    assertFitsAPhoneAndPassesAxe();
  }

  @Test
  void anImportsPageFollowsItsProgress() {
    visit("/curate/import");
    page.fill("textarea", "id\ttitle\tdate\n1\tMade up\twhenever\n");
    page.click("button:text-is('Preview')");
    assertThat(page.locator("#outcome")).containsText("1 to create");
    assertFitsAPhoneAndPassesAxe();
    page.click("button:text-is('Import')");
    assertThat(page.locator("#outcome")).containsText("1 created");
  }

  @Test
  void aRunOfSelfPlayIsFollowedToItsResults() {
    visit("/curate/self-play/new/rongmei-naga-hunt-game");
    assertFitsAPhoneAndPassesAxe();
    page.selectOption("[name=option-tigers]", "*");
    page.fill("[name=games]", "20");
    page.click("button:text-is('Start the run')");
    page.locator("#reading-2 summary").click();
    assertFitsAPhoneAndPassesAxe();
    page.locator("#reading-2 .endings a").first().click();
    assertThat(page.locator("main")).containsText("Win for Tigers: People down to 7 men.");
  }

  @Test
  void theOtherPagesFitAPhoneAndPassAxe() {
    assertEachFitsAPhoneAndPassesAxe(
        "/login",
        "/password",
        "/curate",
        "/curate/problems?topic=pages",
        "/curate/records?all=yes",
        "/curate/accounts",
        "/curate/games/mylna",
        "/curate/games/mylna/merge",
        "/curate/import",
        "/curate/rulesets",
        "/curate/self-play",
        "/curate/evidence/DLP.Evidence.1800/scans",
        "/games/mylna/history",
        "/evidence/DLP.Evidence.1800/history/1");
  }
}
