package org.tabularium.ingest.describe;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.diary.Continuations;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.DateRange;
import org.tabularium.dates.Dates;
import org.tabularium.dates.Day;

/** Pages with a title like "1967_Sackson_063_February 12.jpg": year, diarist, page and day. */
public final class DiaryPages {
  private static final Pattern TITLE =
      Pattern.compile(
          "(\\d{4})_([A-Za-z]{1,60})_(\\d{1,4})_([A-Za-z]+)[\\s_]+(\\d{1,2})(?:\\.\\w+)?");

  private DiaryPages() {}

  public static Optional<String> id(@Nullable String title) {
    return match(title).map(page -> volume(page) + "." + page.group(3));
  }

  /** Null for a record that is no page of a diary. */
  public static Evidence.@Nullable DiaryPage place(Evidence evidence) {
    String text = evidence.text("transcription");
    return match(evidence.title)
        .flatMap(
            page ->
                Optional.ofNullable(titledDate(page).from())
                    .map(
                        day ->
                            new Evidence.DiaryPage(
                                volume(page),
                                day.month() + "/" + day.day(),
                                Continuations.on(text),
                                Continuations.from(text))))
        .orElse(null);
  }

  /** Narrows a page's date to the day that its title names, where the two agree. */
  public static void dateFromTitle(Evidence evidence) {
    DateRange titled = match(evidence.title).map(DiaryPages::titledDate).orElse(null);
    DateRange stated = evidence.date;
    Day day = titled == null ? null : titled.from();
    if (titled == null
        || day == null
        || (stated != null && stated.label().equals(titled.label()))) {
      return;
    }
    if (stated == null) {
      evidence.date = titled;
      evidence.note("date", "The item has no Date field. The day is taken from the title.");
    } else if (stated.from() != null
        && stated.to() != null
        && stated.from().compareTo(day) <= 0
        && day.compareTo(stated.to()) <= 0) {
      evidence.date = new DateRange(stated.text(), day, day, DateRange.Precision.DAY, false);
      evidence.note(
          "date",
          "The Date field gives only " + stated.text() + ". The day is taken from the title.");
    } else {
      evidence.note(
          "date",
          "The title names " + titled.label() + ", which the Date field does not bear out.");
    }
  }

  private static DateRange titledDate(Matcher page) {
    return Dates.read(page.group(5) + " " + page.group(4) + " " + page.group(1), DateOrder.UNKNOWN)
        .range();
  }

  private static String volume(Matcher page) {
    return page.group(2) + "." + page.group(1);
  }

  private static Optional<Matcher> match(@Nullable String title) {
    return Optional.ofNullable(title).map(TITLE::matcher).filter(Matcher::matches);
  }
}
