package org.tabularium.web.curate;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Gap;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.computer.SelfPlayJob;
import org.tabularium.curation.LinkSuggestions;
import org.tabularium.curation.Problems;
import org.tabularium.curation.Reconstructing;
import org.tabularium.curation.RulesetJoining;
import org.tabularium.curation.RulesetPublishing;
import org.tabularium.curation.forms.FieldMerge;
import org.tabularium.curation.forms.Form;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.operations.Proposal;
import org.tabularium.curation.operations.Reports;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.web.Errors;
import org.tabularium.web.pages.search.Paging;

/** The curators' templates, checked against these types when the project is built. */
@CheckedTemplate(basePath = "curate", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
final class Templates {
  private Templates() {}

  /** A page again, with what kept its form from being taken. */
  static Response refusing(@Nullable Throwable cause, TemplateInstance page) {
    return Response.status(Errors.statusOf(cause)).entity(page.render()).build();
  }

  static native TemplateInstance login(
      String name, String next, boolean anyAccount, @Nullable String trouble);

  static native TemplateInstance overview(
      List<Problems.Listing> problems, List<History.Event> events);

  static native TemplateInstance problems(List<Problems.Listing> listings, @Nullable Paging paging);

  static native TemplateInstance bulk(
      Selections.Selection chosen, List<Gap> gaps, FormValues typed, @Nullable String trouble);

  static native TemplateInstance proposal(Proposal proposal, Proposal.@Nullable Result result);

  static native TemplateInstance operations(List<Operation> operations, @Nullable String next);

  static native TemplateInstance operation(
      Reports.Report report, @Nullable String obstacle, Paging paging);

  static native TemplateInstance restore(
      String address,
      int number,
      FormValues typed,
      String trouble,
      List<String> warnings,
      List<Operation> merges);

  static native TemplateInstance form(Form form);

  static native TemplateInstance links(
      List<LinkSuggestions.Suggestion> suggestions, @Nullable String game);

  static native TemplateInstance merge(
      Kind kind, String key, String name, FormValues typed, @Nullable String trouble);

  static native TemplateInstance scans(
      LinkedRecord record,
      FieldMerge described,
      String limits,
      FormValues typed,
      @Nullable String trouble);

  static native TemplateInstance upload(String text, @Nullable String trouble);

  static native TemplateInstance preview(ImportView view);

  static native TemplateInstance rulesets(List<RulesetLibrary.Listing> rulesets);

  static native TemplateInstance ruleset(
      RulesetPages.Draft draft,
      RulesetPublishing.Verdict verdict,
      @Nullable LinkedRecord record,
      Reconstructing.@Nullable Beginning beginning,
      RulesetJoining.@Nullable Joined joined,
      List<Revision> versions,
      @Nullable String trouble);

  static native TemplateInstance verdict(RulesetPublishing.Verdict verdict);

  static native TemplateInstance selfPlay(
      List<SelfPlayJob> jobs, List<RulesetLibrary.Listing> rulesets);

  static native TemplateInstance selfPlayForm(
      Ruleset ruleset, FormValues typed, @Nullable String trouble);

  static native TemplateInstance selfPlayJob(SelfPlayJob job, int ahead);

  static native TemplateInstance accounts(
      List<Account> accounts, FormValues typed, @Nullable String trouble);

  static native TemplateInstance password(@Nullable String trouble);
}
