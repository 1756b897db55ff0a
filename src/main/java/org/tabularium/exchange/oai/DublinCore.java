package org.tabularium.exchange.oai;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateRange;
import org.tabularium.exchange.Xml;
import org.tabularium.exchange.citing.Site;
import org.tabularium.search.index.Vocabularies;

/** A record as {@code oai_dc}. */
final class DublinCore {
  static final String PREFIX = "oai_dc";
  static final String NAMESPACE = "http://www.openarchives.org/OAI/2.0/oai_dc/";
  static final String SCHEMA = "http://www.openarchives.org/OAI/2.0/oai_dc.xsd";

  private DublinCore() {}

  static void write(LinkedRecord record, Vocabularies vocabularies, Site site, Xml xml) {
    Evidence evidence = record.evidence();
    xml.open(
            "oai_dc:dc",
            "xmlns:oai_dc",
            NAMESPACE,
            "xmlns:dc",
            "http://purl.org/dc/elements/1.1/",
            "xmlns:xsi",
            Repository.INSTANCE,
            "xsi:schemaLocation",
            NAMESPACE + " " + SCHEMA)
        .element("dc:title", record.heading())
        .element("dc:title", record.heading().equals(record.title()) ? null : evidence.title)
        .element("dc:creator", evidence.creator);
    Stream.concat(Stream.ofNullable(evidence.compiler), record.editors().stream())
        .distinct()
        .forEach(name -> xml.element("dc:contributor", name));
    record.games().forEach(game -> xml.element("dc:subject", game.name));
    vocabularies.typesOf(record).forEach(type -> xml.element("dc:subject", type.name));
    xml.element("dc:description", evidence.content).element("dc:description", evidence.rules);
    evidence.transcription.forEach(
        passage -> xml.element("dc:description", passage.text(), "xml:lang", passage.language()));
    xml.element("dc:date", evidence.date == null ? null : date(evidence.date))
        .element("dc:type", evidence.type)
        .element("dc:identifier", site.link("/evidence/" + record.id()))
        .element("dc:identifier", record.id());
    record.sources().forEach(cited -> xml.element("dc:source", cited.inFull()));
    Stream.concat(
            evidence.statedLanguages().stream(),
            evidence.transcription.stream().map(Evidence.Passage::language))
        .filter(tag -> !tag.equals("und"))
        .distinct()
        .forEach(tag -> xml.element("dc:language", tag));
    record
        .rulesets()
        .forEach(ruleset -> xml.element("dc:relation", site.link("/play/" + ruleset.id())));
    vocabularies.placesOf(record).forEach(place -> xml.element("dc:coverage", place.name));
    xml.element("dc:coverage", record.places().isEmpty() ? evidence.location : null)
        .element("dc:rights", evidence.rights)
        .close();
  }

  /**
   * In ISO 8601 where that can say it. Its years BCE are numbered otherwise than historians' are.
   */
  private static String date(DateRange date) {
    if (date.from() == null
        || date.to() == null
        || date.precision() == null
        || date.approximate()
        || date.from().year() < 0) {
      return date.label();
    }
    int length =
        switch (date.precision()) {
          case YEAR -> 4;
          case MONTH -> 7;
          case DAY -> 10;
        };
    return Stream.of(date.from(), date.to())
        .map(day -> day.numeric().substring(0, length))
        .distinct()
        .collect(joining("/"));
  }
}
