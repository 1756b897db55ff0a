package org.tabularium.ingest.read;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateOrder;
import org.tabularium.text.Identifiers;

/**
 * What a user says of a file that its content cannot. Null leaves a thing to be found out.
 *
 * @param collection begins the ids of records that have no well-known one
 * @param columns by role, the headers of its columns; none where the role is to stay empty
 * @param headerRow from 1
 */
public record ReadOptions(
    @Nullable String collection,
    Map<Role, List<String>> columns,
    @Nullable Charset encoding,
    @Nullable Character separator,
    @Nullable Integer headerRow,
    @Nullable String sheet,
    DateOrder dateOrder) {
  public static final ReadOptions DEFAULTS =
      new ReadOptions(null, Map.of(), null, null, null, null, DateOrder.UNKNOWN);

  public String collectionFor(InputFile file) {
    String name = collection != null ? collection : file.name().replaceFirst("(?<=.)\\.[^.]*$", "");
    return name.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,79}") ? name : Identifiers.slugOrHash(name);
  }
}
