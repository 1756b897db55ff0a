package org.tabularium.catalogue.evidence;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tabularium.storage.Sql;

/** What files have said of records before. */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class ReceivedTexts {
  /** A record's text in one file. */
  public record Text(String id, String fileName, String format, int line, String text) {}

  private static final String SELECT =
      "select evidence_id, file_name, format, line, text from evidence_origin where ";

  @Inject Sql sql;

  public boolean anyFrom(String fileName) {
    return !sql.text("select 1 from evidence_origin where file_name = ? limit 1", fileName)
        .isEmpty();
  }

  /** The earliest first. */
  public List<Text> onLines(String fileName, int first, int last) {
    return read("file_name = ? and line between ? and ? order by id", fileName, first, last);
  }

  /** By id, the earliest first. */
  public Map<String, List<Text>> of(Collection<String> ids) {
    return ids.isEmpty()
        ? Map.of()
        : read("evidence_id = any(?) order by id", ids).stream()
            .collect(Collectors.groupingBy(Text::id));
  }

  private List<Text> read(String condition, Object... parameters) {
    return sql.rows(SELECT + condition, parameters).stream()
        .map(row -> new Text(row.text(0), row.text(1), row.text(2), row.number(3), row.text(4)))
        .toList();
  }
}
