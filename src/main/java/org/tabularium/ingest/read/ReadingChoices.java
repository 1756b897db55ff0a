package org.tabularium.ingest.read;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateOrder;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** {@link ReadOptions} as a user types them. */
public record ReadingChoices(
    @Nullable String collection,
    List<String> mappings,
    @Nullable String encoding,
    @Nullable String separator,
    @Nullable String headerRow,
    @Nullable String sheet,
    @Nullable String dateOrder) {
  public static final ReadingChoices NONE =
      new ReadingChoices(null, List.of(), null, null, null, null, null);

  public ReadOptions read() {
    if (collection != null && collection.isBlank()) {
      throw new Refusal("--collection needs a name");
    }
    if (headerRow != null && !headerRow.matches("[1-9]\\d{0,5}")) {
      throw new Refusal("--header-row must be from 1 to 999999, not " + Words.quoted(headerRow));
    }
    return new ReadOptions(
        collection,
        columns(),
        charset(),
        separatorCharacter(),
        headerRow == null ? null : Integer.valueOf(headerRow),
        sheet,
        order());
  }

  private Map<Role, List<String>> columns() {
    Map<Role, List<String>> columns = new EnumMap<>(Role.class);
    for (String mapping : mappings) {
      String[] sides = mapping.split("=", 2);
      if (sides.length < 2) {
        throw new Refusal("--map takes FIELD=COLUMN, not " + Words.quoted(mapping));
      }
      List<String> headers =
          columns.computeIfAbsent(Role.ofField(sides[0].strip()), unseen -> new ArrayList<>());
      if (!sides[1].isBlank()) {
        headers.add(sides[1]);
      }
    }
    return columns;
  }

  private @Nullable Charset charset() {
    try {
      return encoding == null ? null : Charset.forName(encoding);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "--encoding knows no "
              + Words.quoted(String.valueOf(encoding))
              + "; try a name such as windows-1250 or Shift_JIS",
          e);
    }
  }

  private @Nullable Character separatorCharacter() {
    if (separator == null) {
      return null;
    }
    String text = separator.matches("(?i)tab|\\\\t") ? "\t" : separator;
    if (!text.matches("[^\"\\r\\n]") || text.length() != 1) {
      throw new Refusal("--separator takes one character, or tab, not " + Words.quoted(separator));
    }
    return text.charAt(0);
  }

  private DateOrder order() {
    if (dateOrder != null && !dateOrder.matches("(?i)dmy|mdy")) {
      throw new Refusal("--date-order takes dmy or mdy, not " + Words.quoted(dateOrder));
    }
    return dateOrder == null
        ? DateOrder.UNKNOWN
        : DateOrder.valueOf(dateOrder.toUpperCase(Locale.ROOT));
  }
}
