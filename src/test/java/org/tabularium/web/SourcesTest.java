package org.tabularium.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;
import org.tabularium.ingest.merge.Rereading;
import org.tabularium.storage.Sql;

/** The ways from records, games and places to sources, and back. */
@QuarkusTest
class SourcesTest extends Curating {
  private static final String HODSON = "hodson-1911-the-naga-tribes-of-manipur";

  @Inject Rereading rereading;
  @Inject Sql sql;

  @Test
  void aHeldSourceThatATextNamesIsOfferedToACurator() {
    sandbox.add(
        "loose.csv",
        "id,title,description\n1,A loose record,\"A board. Hodson 1911: 64, fig. 2.\"\n");
    assertThat(stranger.open("/evidence/loose.1").page().select(".offer")).isEmpty();
    assertThat(ada.open("/evidence/loose.1").text(".offer"))
        .contains("Hodson 1911", "p. 64, fig. 2");
    ada.open("/curate/problems?topic=sources").send("form[action$=loose.1]");
    assertThat(json("/evidence/loose.1").getMap("sources[0]"))
        .containsEntry("id", HODSON)
        .containsEntry("pages", "64, fig. 2");
    assertThat(ada.open("/evidence/loose.1").page().select(".offer")).isEmpty();
  }

  @Test
  void anUpgradeSplitsSourcesAndReadsPagesButLeavesWhatACuratorSet() {
    String chapter =
        "Roe, A. and C. Poe. 2007. 'Snakes.' In B. Doe (ed), Boards. Leiden: Brill, 33-45.";
    sandbox.add(
        "old.jsonl",
        IntStream.of(1, 2)
            .mapToObj(
                i ->
                    "{\"id\": \"old.%d\", \"content\": \"Roe and Poe 2007: 36.\", \"sources\": [{\"id\": \"old-%d\", \"citation\": \"%s\"}]}\n"
                        .formatted(i, i, chapter.replace("Snakes", "Snakes " + i)))
            .collect(Collectors.joining()));
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                sql.execute(
                    """
                    update source set kind = 'unparsed', title = null, editor = null, container = null, pages = null,
                      city = null, publisher = null where id like 'old-%';
                    update source set author = 'Roe, Ann', edited = '{author,city}' where id = 'old-2';
                    update evidence set document = document #- '{sources,0,pages}' where id like 'old.%';
                    delete from setting where name = 'references-read'
                    """));
    rereading.catchUp();
    assertThat(json("/sources/old-1").getMap(""))
        .containsEntry("kind", "chapter")
        .containsEntry("editor", "B. Doe")
        .containsEntry("city", "Leiden");
    assertThat(json("/sources/old-2").getMap(""))
        .containsEntry("title", "Snakes 2")
        .containsEntry("author", "Roe, Ann")
        .containsEntry("city", null);
    assertThat(json("/evidence/old.1").getString("sources[0].pages")).isEqualTo("36");
    assertThat(json(TIGER).getInt("revision")).isEqualTo(1);
  }

  @Test
  void theListOfSourcesIsSearchedAndPaged() {
    sandbox.add(
        "many.csv",
        IntStream.range(0, 60)
            .mapToObj(i -> "%d,R,\"Émile, A. 1900. Zebra %d. Rome: Y.\"\n".formatted(i, i))
            .collect(Collectors.joining("", "id,title,source\n", "")));
    Visitor.Shown first = stranger.open("/sources?q=emile+zebr");
    assertThat(first.text("main h2")).isEqualTo("60 sources");
    assertThat(first.page().select(".bibliography li")).hasSize(50);
    assertThat(
            stranger
                .open(first.page().expectFirst("a[rel=next]").attr("href"))
                .page()
                .select(".bibliography li"))
        .hasSize(10);
    assertThat(stranger.open("/sources?sort=records").page().expectFirst(".bibliography a").text())
        .startsWith("Hodson");
  }

  @Test
  void aGameAndAPlaceLeadOnWithBothFilters() {
    assertThat(stranger.open("/games/mao-naga-tiger-game").page().select("main a").eachAttr("href"))
        .contains("/sources/" + HODSON, "/search?game=mao-naga-tiger-game&region=manipur");
    Visitor.Shown place = stranger.open("/places/manipur");
    assertThat(place.page().select("main a").eachAttr("href"))
        .contains("/search?region=manipur&game=mao-naga-tiger-game");
    assertThat(place.page().select(".map .mark")).isNotEmpty();
  }

  @Test
  void aGameWithNoEvidenceIsFoundByNameAndLeadsToItsType() {
    Visitor.Shown found = stranger.open("/search?q=Kalah");
    assertThat(found.text("main")).doesNotContain("Did you mean");
    Visitor.Shown game = stranger.open(found.page().expectFirst(".named-games a").attr("href"));
    assertThat(game.text("h1")).isEqualTo("Kalah");
    assertThat(game.page().select("p:contains(other games of its type) a").eachAttr("href"))
        .contains("/search?gameType=sowing");
  }

  @Test
  void anOpenDateIsMarkedInListsAndOnTheTimeline() {
    sandbox.add("open.csv", "id,title,date\n1,A wombat board,after 1500\n2,A wombat piece,1950\n");
    Visitor.Shown page = stranger.open("/search?q=wombat&from=1900&view=timeline");
    assertThat(page.page().select(".hits li:has(.open-date) h3").eachText())
        .containsExactly("A wombat board");
    assertThat(page.page().select(".step").eachAttr("aria-label"))
        .anyMatch(label -> label.endsWith("2 records, 1 of them only by an open date"));
  }
}
