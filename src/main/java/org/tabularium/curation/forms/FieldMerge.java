package org.tabularium.curation.forms;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.curation.threeway.ListMerge;
import org.tabularium.curation.threeway.Merged;
import org.tabularium.curation.threeway.TextMerge;
import org.tabularium.language.Splitter;
import org.tabularium.text.Sha256;

/**
 * What a curator typed in a field, joined with what others have saved since the form was opened.
 */
public final class FieldMerge {
  /** Begins the names under which a form carries the other side of a clash. */
  private static final String THEIRS = "theirs.";

  private static final String SHOWN = "shown.";

  /** A line with fewer words is a name or a figure, and half of each of two would be neither. */
  private static final int FEWEST_WORDS_OF_PROSE = 4;

  /**
   * Two versions of a field, of which a curator must choose one.
   *
   * @param carried the hidden controls that bring the other's version back with the form
   */
  public record Clash(FieldDiff versions, List<Map.Entry<String, String>> carried) {}

  private final FormField<?> field;
  private final Merged<List<List<String>>> merged;

  /**
   * A form that showed a clash settles it by {@code choice.NAME}.
   *
   * @param present gives rows with today's names for what they link to
   */
  public FieldMerge(
      FormField<?> field,
      List<List<String>> seen,
      List<List<String>> latest,
      FormValues sent,
      UnaryOperator<List<List<String>>> present) {
    this.field = field;
    List<List<String>> typed = field.rowsIn(sent).map(present).orElse(seen);
    List<List<String>> other = field.rowsIn(sent.under(THEIRS)).map(present).orElse(typed);
    String chosen = sent.line("choice." + field.name());
    // To choose theirs would drop what has been typed since the clash was shown, so it is asked
    // again.
    String choice =
        chosen.equals("theirs")
                && !sent.line(SHOWN + field.name()).equals(digest(field.rowsIn(sent).orElse(seen)))
            ? ""
            : chosen;
    this.merged =
        new Merged<>(
            join(seen, choice.equals("theirs") ? other : typed, latest).mine(),
            join(seen, choice.equals("mine") ? typed : other, latest).theirs());
  }

  /** Of a text that is a form's whole content. */
  public static FieldMerge ofText(
      String name, String label, String seen, String latest, FormValues sent) {
    FormField<String> field =
        FormField.single(Control.text(name, label), "", text -> text, (text, other) -> {});
    return new FieldMerge(field, field.rowsOf(seen), field.rowsOf(latest), sent, rows -> rows);
  }

  /** Where something clashes, the curator's own version of it. */
  public List<List<String>> rows() {
    return merged.mine();
  }

  /** A cell of the row that begins with {@code key}. */
  public String cell(String key, int column) {
    return rows().stream()
        .filter(row -> row.get(0).equals(key))
        .map(row -> row.get(column))
        .findFirst()
        .orElse("");
  }

  public Optional<Clash> clash() {
    if (!merged.clashes()) {
      return Optional.empty();
    }
    List<Control> controls = field.controls();
    return Optional.of(
        new Clash(
            FieldDiff.of(
                field.label(), field.textOfRows(merged.theirs()), field.textOfRows(merged.mine())),
            // The blank row is sent even where they left none.
            Stream.concat(
                    Stream.of(Map.entry(SHOWN + field.name(), digest(merged.mine()))),
                    Stream.concat(merged.theirs().stream(), Stream.of(blank()))
                        .flatMap(
                            row ->
                                IntStream.range(0, row.size())
                                    .mapToObj(
                                        i ->
                                            Map.entry(
                                                THEIRS + controls.get(i).name(), row.get(i)))))
                .toList()));
  }

  private Merged<List<List<String>>> join(
      List<List<String>> base, List<List<String>> mine, List<List<String>> theirs) {
    return field.repeats()
        ? new ListMerge<>(this::likeness, this::row).merge(base, mine, theirs)
        : row(only(base), only(mine), only(theirs))
            .map(row -> row.equals(blank()) ? List.of() : List.of(row));
  }

  private Merged<List<String>> row(List<String> base, List<String> mine, List<String> theirs) {
    List<Merged<String>> cells =
        IntStream.range(0, base.size())
            .mapToObj(
                i ->
                    isProse(field.controls().get(i), base.get(i))
                        ? TextMerge.merge(base.get(i), mine.get(i), theirs.get(i))
                        : Merged.whole(base.get(i), mine.get(i), theirs.get(i)))
            .toList();
    return new Merged<>(
        cells.stream().map(Merged::mine).toList(), cells.stream().map(Merged::theirs).toList());
  }

  /** Rows that begin with a link or a choice are alike only where that is the same. */
  private double likeness(List<String> one, List<String> other) {
    Control first = field.controls().get(0);
    double words = Splitter.likeness(String.join(" ", one), String.join(" ", other));
    boolean sameLinks =
        IntStream.range(0, one.size())
            .allMatch(
                i -> field.controls().get(i).picks() == null || one.get(i).equals(other.get(i)));
    return !sameLinks
        ? 0
        : one.get(0).equals(other.get(0)) ? 0.6 + 0.4 * words : first.isFree() ? words : 0;
  }

  private static boolean isProse(Control control, String text) {
    return control.multiline()
        || (control.isFree() && text.split(" ", -1).length >= FEWEST_WORDS_OF_PROSE);
  }

  private static String digest(List<List<String>> rows) {
    return Sha256.of(rows.toString());
  }

  private List<String> only(List<List<String>> rows) {
    return rows.isEmpty() ? blank() : rows.get(0);
  }

  private List<String> blank() {
    return Collections.nCopies(field.controls().size(), "");
  }
}
