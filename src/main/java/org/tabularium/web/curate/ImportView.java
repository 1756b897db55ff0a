package org.tabularium.web.curate;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.curation.Upload;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.read.ReadingChoices;
import org.tabularium.ingest.read.Role;
import org.tabularium.ingest.read.Sink;

/** An upload's page, and the way back from its form to how the file is read. */
public final class ImportView {
  private static final int MOST_PROBLEMS = 500;

  public final Upload upload;
  public final Upload.State state;
  public final ReadingChoices choices;
  public final @Nullable String trouble;

  /** {@code typed} is null but where choices have been refused. */
  ImportView(Upload upload, @Nullable ReadingChoices typed, @Nullable String trouble) {
    this.upload = upload;
    this.state = upload.state();
    this.choices = requireNonNullElse(typed, state.choices());
    this.trouble = trouble != null ? trouble : state.failure();
  }

  public boolean done() {
    return state.stage() == Upload.Stage.IMPORTED;
  }

  public boolean importing() {
    return state.stage() == Upload.Stage.IMPORTING;
  }

  public List<ImportReport.Problem> problems() {
    return Stream.ofNullable(state.report())
        .flatMap(report -> report.problems.stream())
        .limit(MOST_PROBLEMS)
        .toList();
  }

  public int unlisted() {
    ImportReport report = state.report();
    return report == null ? 0 : report.problems.size() + report.unlisted - problems().size();
  }

  /** None unless the file is a table, or several with the same columns. */
  public List<Sink.Column> columns() {
    ImportReport report = state.report();
    return report == null || report.tables.size() != 1
        ? List.of()
        : report.tables.iterator().next();
  }

  public List<Role> roles() {
    return List.of(Role.values());
  }

  ReadingChoices choicesIn(FormValues typed) {
    ReadingChoices before = state.choices();
    Function<List<String>, ReadingChoices> with =
        mappings ->
            new ReadingChoices(
                typed.lineOrNull("collection"),
                mappings,
                typed.lineOrNull("encoding"),
                typed.lineOrNull("separator"),
                typed.lineOrNull("headerRow"),
                typed.lineOrNull("sheet"),
                typed.lineOrNull("dateOrder"));
    boolean sameColumns =
        Objects.equals(typed.lineOrNull("separator"), before.separator())
            && Objects.equals(typed.lineOrNull("headerRow"), before.headerRow())
            && Objects.equals(typed.lineOrNull("sheet"), before.sheet())
            && Objects.equals(typed.lineOrNull("encoding"), before.encoding());
    List<String> chosen = typed.all("role");
    List<String> shown =
        columns().stream().map(column -> column.role() == null ? "" : column.role().field).toList();
    return with.apply(
        !sameColumns
            ? List.of()
            : chosen.equals(shown) || chosen.size() != shown.size()
                ? before.mappings()
                : mappings(chosen));
  }

  /** Every role is named, so that a column that the curator has freed is not taken again. */
  private List<String> mappings(List<String> chosen) {
    return roles().stream()
        .flatMap(
            role ->
                Stream.concat(
                        Stream.of(""),
                        IntStream.range(0, chosen.size())
                            .filter(i -> chosen.get(i).equals(role.field))
                            .mapToObj(i -> columns().get(i).name())
                            .distinct()
                            .sorted(Comparator.comparingInt(role::rank)))
                    .map(name -> role.field + "=" + name))
        .toList();
  }
}
