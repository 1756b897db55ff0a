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
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;

/** Rulesets set side by side. */
@Path("/compare")
@Produces(MediaType.TEXT_HTML)
public class SideBySidePages {
  private static final Pattern WITH_VERSION = Pattern.compile("(.+):(\\d{1,6})");

  @Inject RulesetLibrary library;
  @Inject Catalogue catalogue;

  /** With no {@code ruleset}, it is only the form, in which {@code with} is chosen already. */
  @GET
  public TemplateInstance compare(@Context Parameters parameters) {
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

  private Ruleset ruleset(String name) {
    Matcher fixed = WITH_VERSION.matcher(name);
    return fixed.matches()
        ? library.get(fixed.group(1), Integer.valueOf(fixed.group(2)))
        : library.get(name, null);
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance sideBySide(
        @Nullable SideBySide view, List<String> chosen, List<RulesetLibrary.Listing> rulesets);
  }
}
