package org.tabularium.curation.forms;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * One field of a {@code T}, as rows that have a cell for each control.
 *
 * @param write throws a {@link Refusal} for rows that make no sense; null where no form sets the
 *     field
 */
public record FormField<T>(
    String label,
    String hint,
    boolean repeats,
    List<Control> controls,
    Function<T, List<List<String>>> read,
    @Nullable BiConsumer<T, List<List<String>>> write) {
  /** A blank is null. */
  static <T> FormField<T> single(
      Control control,
      String hint,
      Function<T, @Nullable String> read,
      BiConsumer<T, @Nullable String> write) {
    return new FormField<>(
        control.label(),
        hint,
        false,
        List.of(control),
        thing -> Stream.ofNullable(read.apply(thing)).map(List::of).toList(),
        (thing, rows) -> write.accept(thing, rows.isEmpty() ? null : rows.get(0).get(0)));
  }

  static <T> FormField<T> line(
      String name,
      String label,
      String hint,
      Function<T, @Nullable String> read,
      BiConsumer<T, @Nullable String> write) {
    return single(Control.line(name, label), hint, read, write);
  }

  static <T> FormField<T> flag(Control noOrYes, Predicate<T> read, BiConsumer<T, Boolean> write) {
    return single(
        noOrYes,
        "",
        thing -> String.valueOf(read.test(thing)),
        (thing, text) -> write.accept(thing, "true".equals(text)));
  }

  /** A whole number other than 0. */
  static <T> FormField<T> number(
      Control control,
      String hint,
      int least,
      int most,
      Function<T, @Nullable Integer> read,
      BiConsumer<T, @Nullable Integer> write) {
    return single(
        control,
        hint,
        thing -> Objects.toString(read.apply(thing), null),
        (thing, text) -> {
          if (text != null
              && (!text.matches("-?[1-9]\\d{0,8}")
                  || Integer.parseInt(text) < least
                  || Integer.parseInt(text) > most)) {
            throw new Refusal(
                "This is a whole number from %d to %d, other than 0; not %s."
                    .formatted(least, most, Words.quoted(text)));
          }
          write.accept(thing, text == null ? null : Integer.valueOf(text));
        });
  }

  static <T> FormField<T> list(
      Control control,
      String hint,
      Function<T, List<String>> read,
      BiConsumer<T, List<String>> write) {
    return new FormField<>(
        control.label(),
        hint,
        true,
        List.of(control),
        thing -> read.apply(thing).stream().map(List::of).toList(),
        (thing, rows) ->
            write.accept(thing, rows.stream().map(row -> row.get(0)).distinct().toList()));
  }

  /** Compared, but not edited. */
  static <T> FormField<T> shown(String label, Function<T, List<String>> read) {
    return new FormField<>(
        label,
        "",
        true,
        List.of(Control.line(Words.slug(label), label)),
        thing -> read.apply(thing).stream().map(List::of).toList(),
        null);
  }

  public String name() {
    return controls.get(0).name();
  }

  public List<List<String>> rowsOf(T thing) {
    return tidy(read.apply(thing));
  }

  /** Empty where the form did not send this field at all. */
  public Optional<List<List<String>>> rowsIn(FormValues sent) {
    int count =
        controls.stream().mapToInt(control -> sent.all(control.name()).size()).max().orElse(0);
    return Optional.of(
            tidy(
                IntStream.range(0, count)
                    .mapToObj(
                        row ->
                            controls.stream()
                                .map(control -> sent.all(control.name()))
                                .map(cells -> row < cells.size() ? cells.get(row) : "")
                                .toList())
                    .toList()))
        .filter(rows -> count > 0);
  }

  public void set(T thing, List<List<String>> rows) {
    rows.forEach(
        row -> IntStream.range(0, row.size()).forEach(i -> controls.get(i).check(row.get(i))));
    requireNonNull(write).accept(thing, rows);
  }

  public String textOf(T thing) {
    return textOfRows(read.apply(thing));
  }

  String textOfRows(List<List<String>> rows) {
    return rows.stream()
        .map(
            row ->
                IntStream.range(0, row.size())
                    .filter(
                        i -> !row.get(i).isEmpty() && controls.get(i).type() != Control.Type.KEY)
                    .mapToObj(i -> controls.get(i).options().getOrDefault(row.get(i), row.get(i)))
                    .collect(joining(" — ")))
        .collect(joining("\n"));
  }

  private List<List<String>> tidy(List<List<String>> rows) {
    return rows.stream()
        .map(
            row ->
                IntStream.range(0, row.size())
                    .mapToObj(i -> controls.get(i).tidy(row.get(i)))
                    .toList())
        .filter(row -> !row.stream().allMatch(String::isEmpty))
        .toList();
  }
}
