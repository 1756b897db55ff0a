package org.tabularium.web.pages.dossier;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.exchange.citing.References;
import org.tabularium.exchange.citing.Style;
import org.tabularium.exchange.citing.Work;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Citing;
import org.tabularium.web.Downloads;
import org.tabularium.web.Errors;
import org.tabularium.web.Visit;
import org.tabularium.web.crowd.Costly;

/** A dossier is all in its address, so the server keeps none. */
@Path("/dossier")
public class DossierPages {
  private static final int LONGEST_TITLE = 200;

  private enum Format {
    HTML,
    DOCX,
    RIS,
    BIBTEX
  }

  @Inject Catalogue catalogue;
  @Inject RulesetLibrary rulesets;
  @Inject Citing citing;
  @Inject Visit visit;

  /** A list's ticks come as {@code evidence}. */
  @GET
  @Costly
  public Response dossier(@Context Parameters parameters) throws IOException {
    List<String> addresses =
        Stream.concat(
                parameters.all("item").stream(),
                parameters.all("evidence").stream().map(id -> "/evidence/" + id))
            .toList();
    String title = Words.squeeze(requireNonNullElse(parameters.one("title"), ""));
    if (addresses.size() > Dossier.MOST_ITEMS) {
      throw new Refusal(
          "A dossier holds at most "
              + Dossier.MOST_ITEMS
              + " items, and this would have "
              + addresses.size()
              + ". Nothing was left out: remove some, or make two.");
    }
    if (title.length() > LONGEST_TITLE) {
      throw new Refusal("A dossier's title has at most " + LONGEST_TITLE + " characters.");
    }
    Format format = parameters.choice("format", Format.HTML);
    Dossier dossier =
        new Gathering(
                catalogue,
                rulesets,
                citing,
                Style.named(requireNonNullElse(parameters.one("style"), Style.CHICAGO)))
            .of(title, addresses);
    String name = requireNonNullElse(StringUtils.trimToNull(Words.slug(title)), "dossier");
    return switch (format) {
      // The address in the browser is then the one that lasts.
      case HTML ->
          dossier.paths().equals(parameters.all("item"))
              ? Response.ok(Templates.dossier(dossier, Dossier.MOST_ITEMS).render())
                  .type("text/html;charset=UTF-8")
                  .build()
              : Errors.seeOther(dossier.link()).build();
      case DOCX ->
          download(WordDocument.of(dossier, visit.site()), WordDocument.MEDIA_TYPE, name + ".docx");
      case RIS ->
          download(
              references(dossier, References::ris, ""),
              "application/x-research-info-systems;charset=UTF-8",
              name + ".ris");
      case BIBTEX ->
          download(
              references(dossier, References::bibtex, "% "),
              "application/x-bibtex;charset=UTF-8",
              name + ".bib");
    };
  }

  /** Text between entries is passed over, so it can say what is missing. */
  private static String references(Dossier dossier, Function<Work, String> writer, String comment) {
    return dossier.numbered().stream()
            .filter(each -> each.item().missing())
            .map(
                each ->
                    comment
                        + "Item "
                        + each.number()
                        + " is left out. "
                        + each.item().heading()
                        + ".\n\n")
            .collect(joining())
        + dossier.works().stream().map(writer).collect(joining("\n"));
  }

  private static Response download(Object content, String type, String name) {
    return Response.ok(content)
        .type(type)
        .header("Content-Disposition", Downloads.named(name))
        .build();
  }

  @CheckedTemplate(basePath = "")
  static final class Templates {
    static native TemplateInstance dossier(Dossier dossier, int most);
  }
}
