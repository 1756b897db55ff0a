package org.tabularium.exchange.oai;

import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Term;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.exchange.Xml;
import org.tabularium.exchange.citing.Site;
import org.tabularium.search.index.Vocabularies;
import org.tabularium.storage.Sql;
import org.tabularium.text.Words;

/** Answers one OAI-PMH request. */
@ApplicationScoped
public class Repository {
  static final String INSTANCE = "http://www.w3.org/2001/XMLSchema-instance";

  private static final String NAMESPACE = "http://www.openarchives.org/OAI/2.0/";
  private static final String TOKEN = "resumptionToken";
  private static final String REGION = "region";
  private static final String GAME_TYPE = "gameType";
  private static final int PAGE = 100;

  private record Verb(Set<String> required, Set<String> optional) {}

  private static final Verb LIST =
      new Verb(Set.of("metadataPrefix"), Set.of("from", "until", "set", TOKEN));
  private static final Map<String, Verb> VERBS =
      Map.of(
          "Identify", new Verb(Set.of(), Set.of()),
          "ListMetadataFormats", new Verb(Set.of(), Set.of("identifier")),
          "ListSets", new Verb(Set.of(), Set.of(TOKEN)),
          "GetRecord", new Verb(Set.of("identifier", "metadataPrefix"), Set.of()),
          "ListIdentifiers", LIST,
          "ListRecords", LIST);

  @Inject Catalogue catalogue;
  @Inject WriteLock lock;
  @Inject Sql sql;

  /**
   * Throws {@link Busy} while anyone writes. So any change which this answer lacks is stamped later
   * than it, so the next harvest finds it.
   */
  @Transactional
  public String answer(Map<String, List<String>> given, Site site, String adminEmail) {
    Instant now = lock.settledAt().truncatedTo(ChronoUnit.SECONDS);
    Map<String, String> arguments = new TreeMap<>();
    try {
      arguments.putAll(checked(given));
      var answer = new Answer(arguments, site, opening(now, arguments, site));
      answer.xml.open(answer.argument("verb"));
      switch (answer.argument("verb")) {
        case "Identify" -> answer.identify(adminEmail);
        case "ListMetadataFormats" -> answer.formats();
        case "ListSets" -> answer.sets();
        case "GetRecord" -> answer.records(List.of(answer.named()), true);
        default -> answer.list();
      }
      return answer.xml.finish();
    } catch (OaiError error) {
      return opening(now, error.code.equals("badArgument") ? Map.of() : arguments, site)
          .element("error", error.getMessage(), "code", error.code)
          .finish();
    }
  }

  private static Map<String, String> checked(Map<String, List<String>> given) {
    List<String> verbs = given.getOrDefault("verb", List.of());
    Verb verb = verbs.size() == 1 ? VERBS.get(verbs.get(0)) : null;
    if (verb == null) {
      throw new OaiError(
          "badVerb", "Give one verb: " + Words.series(new TreeSet<>(VERBS.keySet()), "or") + ".");
    }
    given.forEach(
        (name, values) -> {
          if (!name.equals("verb")
              && !verb.required().contains(name)
              && !verb.optional().contains(name)) {
            throw new OaiError(
                "badArgument", verbs.get(0) + " takes no " + Words.quoted(name) + ".");
          }
          if (values.size() > 1 || !values.get(0).matches(formOf(name))) {
            throw new OaiError("badArgument", name + " is repeated, empty or malformed.");
          }
        });
    if (given.containsKey(TOKEN)
        ? given.size() > 2
        : !given.keySet().containsAll(verb.required())) {
      throw new OaiError(
          "badArgument",
          given.containsKey(TOKEN)
              ? "A resumptionToken must stand alone."
              : verbs.get(0)
                  + " needs "
                  + Words.series(new TreeSet<>(verb.required()), "and")
                  + ".");
    }
    Map<String, String> arguments =
        given.entrySet().stream()
            .collect(toMap(Map.Entry::getKey, argument -> argument.getValue().get(0)));
    Selection.of(arguments);
    return arguments;
  }

  /** What the protocol's schema lets a response echo. */
  private static String formOf(String argument) {
    return switch (argument) {
      case "metadataPrefix" -> "[\\w.!~*'()-]+";
      case "set" -> "(?!:|.*::)[\\w.!~*'():-]+(?<!:)";
      case "identifier" -> "[\\w.!~*'();/?:@&=+$,-]+";
      default -> "\\P{Cc}+";
    };
  }

  private static Xml opening(Instant now, Map<String, String> arguments, Site site) {
    return new Xml()
        .open(
            "OAI-PMH",
            "xmlns",
            NAMESPACE,
            "xmlns:xsi",
            INSTANCE,
            "xsi:schemaLocation",
            NAMESPACE + " " + NAMESPACE + "OAI-PMH.xsd")
        .element("responseDate", now)
        .element(
            "request",
            site.link("/oai"),
            arguments.entrySet().stream()
                .flatMap(argument -> Stream.of(argument.getKey(), argument.getValue()))
                .toArray(String[]::new));
  }

  private final class Answer {
    final Xml xml;
    private final Map<String, String> arguments;
    private final Site site;
    private final String idPrefix;
    private final Stamps stamps = new Stamps(sql);
    private final Vocabularies vocabularies = Vocabularies.of(catalogue);

    Answer(Map<String, String> arguments, Site site, Xml xml) {
      this.arguments = arguments;
      this.site = site;
      this.xml = xml;
      this.idPrefix =
          "oai:"
              + (site.configured() ? URI.create(site.base()).getHost() : "tabularium.localhost")
              + ":";
      if (!arguments.getOrDefault("metadataPrefix", DublinCore.PREFIX).equals(DublinCore.PREFIX)) {
        throw new OaiError(
            "cannotDisseminateFormat", "The only format is " + DublinCore.PREFIX + ".");
      }
    }

    String argument(String name) {
      return arguments.getOrDefault(name, "");
    }

    void identify(String adminEmail) {
      xml.element("repositoryName", "Tabularium")
          .element("baseURL", site.link("/oai"))
          .element("protocolVersion", "2.0")
          .element("adminEmail", adminEmail)
          .element("earliestDatestamp", stamps.earliest())
          .element("deletedRecord", "persistent")
          .element("granularity", "YYYY-MM-DDThh:mm:ssZ");
    }

    void formats() {
      if (arguments.containsKey("identifier")) {
        named();
      }
      xml.open("metadataFormat")
          .element("metadataPrefix", DublinCore.PREFIX)
          .element("schema", DublinCore.SCHEMA)
          .element("metadataNamespace", DublinCore.NAMESPACE);
    }

    void sets() {
      if (arguments.containsKey(TOKEN)) {
        throw new OaiError("badResumptionToken", "The sets come in one list.");
      }
      BiConsumer<String, String> set =
          (spec, name) -> xml.open("set").element("setSpec", spec).element("setName", name).close();
      set.accept(REGION, "Records with a region");
      vocabularies
          .places()
          .all()
          .forEach(place -> set.accept(REGION + ":" + place.slug, place.name));
      set.accept(GAME_TYPE, "Records with a game type");
      vocabularies
          .gameTypes()
          .all()
          .forEach(type -> set.accept(GAME_TYPE + ":" + type.slug, type.name));
    }

    Stamps.Stamp named() {
      return Optional.of(argument("identifier"))
          .filter(identifier -> identifier.startsWith(idPrefix))
          .flatMap(identifier -> stamps.of(identifier.substring(idPrefix.length())))
          .orElseThrow(
              () ->
                  new OaiError(
                      "idDoesNotExist",
                      "There is no such record. An identifier is "
                          + idPrefix
                          + " and a record's id."));
    }

    void list() {
      Selection selection =
          arguments.containsKey(TOKEN)
              ? Selection.resumed(argument(TOKEN))
              : Selection.of(arguments);
      String set = selection.set();
      boolean ofTypes = set.startsWith(GAME_TYPE);
      List<Stamps.Stamp> found =
          stamps.after(
              selection,
              set.isEmpty() || ofTypes ? null : members(vocabularies.places(), REGION, set),
              ofTypes ? members(vocabularies.gameTypes(), GAME_TYPE, set) : null,
              PAGE + 1);
      if (found.isEmpty()) {
        throw new OaiError("noRecordsMatch", "No record is in that set and those dates.");
      }
      records(
          found.subList(0, Math.min(PAGE, found.size())), argument("verb").equals("ListRecords"));
      xml.element(
          TOKEN,
          found.size() > PAGE
              ? selection.tokenAfter(found.get(PAGE - 1).id())
              : arguments.containsKey(TOKEN) ? "" : null);
    }

    void records(List<Stamps.Stamp> found, boolean whole) {
      Map<String, LinkedRecord> held =
          catalogue.records(found.stream().map(Stamps.Stamp::id).toList()).stream()
              .collect(toMap(LinkedRecord::id, record -> record));
      for (Stamps.Stamp stamp : found) {
        LinkedRecord record = stamp.gone() ? null : held.get(stamp.id());
        if (!whole) {
          header(stamp, record);
          continue;
        }
        xml.open("record");
        header(stamp, record);
        if (record != null) {
          DublinCore.write(record, vocabularies, site, xml.open("metadata"));
          xml.close();
        }
        xml.close();
      }
    }

    private void header(Stamps.Stamp stamp, @Nullable LinkedRecord record) {
      (record == null ? xml.open("header", "status", "deleted") : xml.open("header"))
          .element("identifier", idPrefix + stamp.id())
          .element("datestamp", stamp.at());
      if (record != null) {
        vocabularies
            .placesOf(record)
            .forEach(place -> xml.element("setSpec", REGION + ":" + place.slug));
        vocabularies
            .typesOf(record)
            .forEach(type -> xml.element("setSpec", GAME_TYPE + ":" + type.slug));
      }
      xml.close();
    }
  }

  private static <T extends Term> List<String> members(Tree<T> tree, String top, String set) {
    return tree.all().stream()
        .map(term -> term.slug)
        .filter(
            slug ->
                set.equals(top)
                    || tree.withAncestors(List.of(slug)).stream()
                        .anyMatch(outer -> set.equals(top + ":" + outer.slug)))
        .toList();
  }
}
