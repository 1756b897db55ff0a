package org.tabularium.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;

@QuarkusTest
class OperationsTest extends Curating {
  /** Previews and confirms. Returns the operation's page. */
  private Visitor.Shown confirmed(Visitor.Shown preview) {
    return ada.awaited(ada.awaited(preview).press("confirm"));
  }

  private Visitor.Shown merge(String path, String into) {
    return ada.open("/curate" + path + "/merge")
        .set("into", into)
        .set("reason", "The same")
        .press("preview");
  }

  private Visitor.Shown undo(String operation) {
    return ada.awaited(ada.open(operation).send());
  }

  private List<String> found(String query) {
    return json("/evidence?sort=title&" + query).getList("hits.id");
  }

  @Test
  void aMergeIsPreviewedFoundFromAnyHistoryAndUndoneAroundLaterEdits() {
    sandbox.add("m.csv", "id,title,game\n1,A,Dup\n2,B,Dup\n3,C,Kept\n4,D,Dup\n");
    save("/games/dup", "from_year", "1500", "to_year", "1600", "dlp_id", "99001", "origin", "Peru");
    Visitor.Shown preview = ada.awaited(merge("/games/dup", "Kept"));
    assertThat(preview.text("#outcome")).isEqualTo("This would change 2 games and 3 records.");
    assertThat(found("game=dup")).hasSize(3);
    String operation = confirmed(preview).path();
    assertThat(json("/games/kept").getInt("dlpId")).isEqualTo(99001);
    for (String touched : List.of("/games/dup", "/games/kept", "/evidence/m.1")) {
      assertThat(bo.open(touched + "/history").page().select("a").eachAttr("href"))
          .contains(operation);
    }
    assertThat(stranger.open("/games/kept/history").text("main")).doesNotContain("Operation");
    assertThat(ada.open("/evidence/m.1/history/1").set("reason", "x").send().text(".trouble"))
        .contains("Nothing was restored", "merged into kept");
    ada.open("/curate/games/kept")
        .set("aliases", -1, "Later")
        .set("origin", "Chile")
        .set("reason", "x")
        .send();
    ada.open("/curate/evidence/m.2").set("games", -1, "Mylna").set("reason", "x").send();
    save("/evidence/m.4", "games", "Tapatan");

    assertThat(undo(operation).page().select("#remarks li").eachText())
        .satisfiesExactly(
            remark -> assertThat(remark).endsWith("the origin of the game kept."),
            remark -> assertThat(remark).endsWith("the games of the record m.4."));
    assertThat(List.of(found("game=dup"), found("game=kept"), found("game=mylna")))
        .containsExactly(List.of("m.1", "m.2"), List.of("m.3"), List.of("m.2"));
    assertThat(
            Stream.of("aliases", "origin", "fromYear", "dlpId").map(json("/games/kept")::getString))
        .containsExactly("[Later]", "Chile", null, null);
    assertThat(json("/games/dup").getInt("dlpId")).isEqualTo(99001);
    assertThat(ada.open(operation).text(".notice")).contains("undone already");
  }

  @Test
  void undoingTheFirstOfAChainKeepsTheSecond() {
    sandbox.add("c.csv", "id,title,game\n1,A,Chain A\n2,B,Chain B\n3,C,Chain C\n");
    confirmed(merge("/games/chain-a", "Chain B"));
    String second = confirmed(merge("/games/chain-b", "Chain C")).path();
    assertThat(ada.open("/games/chain-a/history/1").set("reason", "Wrong").send().text(".receipt"))
        .startsWith("Undid its merge");
    assertThat(List.of(found("game=chain-a"), found("game=chain-c")))
        .containsExactly(List.of("c.1"), List.of("c.2", "c.3"));
    assertThat(json("/games/chain-b").getList("aliases")).containsExactly("Chain B");
    undo(ada.open(second).page().expectFirst(".notice a").attr("href"));
    assertThat(found("game=chain-b")).containsExactly("c.2");
  }

  @Test
  void undoingALaterOperationNeverBringsBackOneThatIsUndone() {
    sandbox.add(
        "o.jsonl",
        """
        {"id": "o.1", "title": "A", "games": "Order A", "sources": [{"citation": "Leaf A", "pages": "1"}, {"citation": "Leaf B", "pages": "2"}]}
        {"id": "o.2", "title": "B", "games": "Order B"}
        """);
    List<String> made =
        List.of(
            confirmed(merge("/games/order-a", "Order B")).path(),
            confirmed(merge("/sources/leaf-a", "Leaf B")).path(),
            confirmed(
                    ada.open("/curate/records?evidence=o.1")
                        .set("gamesAction", "set")
                        .set("games", "Mylna")
                        .set("status", "draft")
                        .set("reason", "x")
                        .send())
                .path(),
            confirmed(
                    ada.open("/curate/records?evidence=o.1")
                        .set("status", "withdrawn")
                        .set("withdrawn", "Why")
                        .set("reason", "x")
                        .send())
                .path());
    save("/evidence/o.1", "pages", "1, 2, 500");
    made.forEach(this::undo);
    assertThat(
            Stream.of(
                    "games.slug",
                    "draft",
                    "withdrawn",
                    "sources.collect { it.id + ' ' + it.pages }.sort()")
                .map(json("/evidence/o.1")::getString))
        .containsExactly("[order-a]", "false", null, "[leaf-a 1, leaf-b 2, 500]");
    assertThat(
            ada.open("/curate/records?evidence=nope")
                .set("games", "Mylna")
                .set("reason", "x")
                .send()
                .text(".trouble"))
        .contains("nope");
  }

  @Test
  void aPlaceOrAnAliasPlacesTheRecordsThatNameItAndPlacesAreMerged() {
    String table = "id,title,place\n1,A,Zedton\n2,B,Zedtown\n3,C,Zedville\n";
    sandbox.add("p.csv", table);
    Visitor.Shown added = ada.open("/curate/places?name=Zedton").set("parents", "Peru").send();
    assertThat(added.text(".receipt")).contains("the place of 1 record");
    Visitor.Shown aliased =
        ada.open("/curate/places/zedton").set("aliases", "Zedtown").set("reason", "x").send();
    assertThat(found("region=zedton")).containsExactly("p.1", "p.2");
    undo(aliased.page().expectFirst(".receipt a").attr("href"));
    assertThat(found("region=zedton")).containsExactly("p.1");

    save("/places", "name", "Zedville", "parents", "Peru");
    save("/places", "name", "Inner Zed", "parents", "Zedville");
    assertThat(merge("/places/zedville", "Inner Zed").text(".trouble")).contains("lies within");
    assertThat(merge("/places/peru", "Chile").text(".trouble")).contains("must stay");
    String operation = confirmed(merge("/places/zedville", "Zedton")).path();
    assertThat(stranger.open("/places/zedville").path()).isEqualTo("/places/zedton");
    assertThat(json("/places/inner-zed").getList("parents")).containsExactly("zedton");
    assertThat(found("region=zedville")).containsExactly("p.1", "p.3");
    assertThat(sandbox.add("p.csv", table).unchanged).isEqualTo(3);
    undo(operation);
    assertThat(found("region=zedville")).containsExactly("p.3");
  }

  @Test
  void recordsAreChosenFromASearchChangedTogetherAndPutBack() {
    sandbox.add(
        "b.csv",
        "id,title,game,place\n1,Bulky A,Mylna,Peru\n2,Bulky B,Tapatan,Peru\n3,Bulky C,,\n");
    Map<String, Object> before = json("/evidence/b.1").getMap("");
    assertThat(ada.open("/search?q=bulky").page().select("[form=chosen][name=evidence]"))
        .hasSize(3);
    assertThat(stranger.open("/search?q=bulky").page().select("[formaction^=/curate]")).isEmpty();
    Visitor.Shown ticked = ada.open("/curate/records?evidence=b.1&evidence=b.3");
    assertThat(ticked.text("h1")).isEqualTo("Change 2 records");
    assertThat(ticked.set("games", "Nothing").set("reason", "x").send().text(".trouble"))
        .contains("has no game");
    String operation =
        confirmed(
                ada.open("/search?q=bulky")
                    .press("all")
                    .set("gamesAction", "remove")
                    .set("games", "Mylna")
                    .set("placesAction", "set")
                    .set("places", "Chile")
                    .set("sources", "hodson-1911-the-naga-tribes-of-manipur")
                    .set("uncertainty", "Made up")
                    .set("status", "draft")
                    .set("reason", "All three")
                    .send())
            .path();
    assertThat(
            Stream.of(
                    "games",
                    "places.slug",
                    "sources.size()",
                    "uncertainty",
                    "draft",
                    "editorial.places")
                .map(json("/evidence/b.1")::getString))
        .containsExactly("[]", "[chile]", "1", "[Made up]", "true", "ada");
    assertThat(found("q=bulky")).isEmpty();
    assertThat(undo(operation).text("#outcome")).isEqualTo("It changed 3 records");
    before.put("revision", 3);
    assertThat(json("/evidence/b.1").getMap("")).isEqualTo(before);
  }

  @Test
  void aProblemIsMarkedNotKnownOrMendedFromTheOfferedPlaces() {
    save("/places", "name", "Twin", "parents", "Peru");
    save("/places", "name", "Twin", "parents", "Chile");
    sandbox.add("t.csv", "id,title,place\n1,A,Twin\n2,B,Twin\n3,C,Twin\n");
    assertThat(ada.open("/curate/problems?topic=sources&collection=t").text("h2 .count"))
        .isEqualTo("3");
    String twins = "/curate/problems?topic=places&detail=Twin";
    Visitor.Shown marked = ada.open(twins).press("notKnown");
    assertThat(marked.text(".manual .hint a")).isEqualTo("1 marked as not known");
    assertThat(stranger.open("/evidence/t.1").text(".facts")).contains("Not known Its place");
    Visitor.Shown list = ada.open(twins);
    assertThat(list.page().select(".groups button[name=places]").eachText())
        .containsExactly("All in Twin, Peru", "All in Twin, Chile");
    confirmed(list.press("places").set("reason", "x").send());
    assertThat(found("region=twin")).containsExactly("t.2", "t.3");
    save("/evidence/t.1", "places", "Chile");
    assertThat(json("/evidence/t.1").getList("notKnown")).isEmpty();
  }

  @Test
  void aSearchByTypeSaysHowManyRecordsHaveNone() {
    sandbox.add("u.csv", "id,title,game\n1,Typeless A,Unheard Of\n2,Typeless B,Baghchal\n");
    Visitor.Shown hunts = stranger.open("/search?q=typeless&gameType=hunt");
    assertThat(hunts.text("#untyped a")).isEqualTo("1 record has no game type");
    assertThat(stranger.open(hunts.page().select("#untyped a").attr("href")).text(".hits h3"))
        .isEqualTo("Typeless A");
  }
}
