package org.tabularium.web.pages.play;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.crowd.Costly;
import org.tabularium.web.pages.board.Reconstruction;
import org.tabularium.web.pages.evidence.RecordsSideBySide;

/** Rulesets or records set side by side. */
@Path("/compare")
@Produces(MediaType.TEXT_HTML)
public class SideBySidePages {
  private static final Pattern WITH_VERSION = Pattern.compile("(.+):(\\d{1,6})");

  @Inject RulesetLibrary library;
  @Inject Catalogue catalogue;
  @Inject VisibleCatalogue visible;

  /** With no {@code ruleset}, it is only the form, in which {@code with} is chosen already. */
  @GET
  @Costly
  public TemplateInstance compare(@Context Parameters parameters) {
    if (parameters.names().contains("evidence") || parameters.names().contains("list")) {
      return records(parameters);
    }
    List<String> named = parameters.all("ruleset");
    if (named.size() == 1 || named.size() > SideBySide.MOST) {
      throw new Refusal(
          "Name two to four different rulesets to compare, not " + named.size() + ".");
    }
    List<Ruleset> rulesets = named.stream().map(this::ruleset).toList();
    List<String> chosen =
        named.isEmpty() ? parameters.all("with") : rulesets.stream().map(Ruleset::id).toList();
    return Templates.sideBySide(
        named.isEmpty() ? null : new SideBySide(rulesets, catalogue),
        IntStream.range(0, SideBySide.MOST)
            .mapToObj(i -> i < chosen.size() ? chosen.get(i) : "")
            .toList(),
        library.list());
  }

  /** A list's form names the {@code list}, even where nothing is ticked. */
  private TemplateInstance records(Parameters parameters) {
    List<String> named = parameters.all("evidence");
    if (named.size() < 2
        || named.size() > SideBySide.MOST
        || !parameters.all("ruleset").isEmpty()) {
      throw new Refusal(
          parameters.all("ruleset").isEmpty()
              ? "Tick two to four records to compare, not " + named.size() + "."
              : "Compare records or rulesets, but not both at once.");
    }
    return Templates.recordsSideBySide(
        new RecordsSideBySide(named.stream().map(this::column).toList()));
  }

  private RecordsSideBySide.Column column(String name) {
    Matcher fixed = WITH_VERSION.matcher(name);
    LinkedRecord record =
        fixed.matches()
            ? visible.record(fixed.group(1), Integer.valueOf(fixed.group(2)))
            : visible.record(name, null);
    List<Ruleset> first = library.get(record.rulesets().stream().limit(1).toList());
    return new RecordsSideBySide.Column(
        record,
        Reconstruction.of(first, QuotedRecords.of(first, catalogue)).stream()
            .findFirst()
            .orElse(null));
  }

  private Ruleset ruleset(String name) {
    Matcher fixed = WITH_VERSION.matcher(name);
    return fixed.matches()
        ? library.get(fixed.group(1), Integer.valueOf(fixed.group(2)))
        : library.get(name, null);
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance recordsSideBySide(RecordsSideBySide view);

    static native TemplateInstance sideBySide(
        @Nullable SideBySide view, List<String> chosen, List<RulesetLibrary.Listing> rulesets);
  }
}
