package org.tabularium.catalogue.entry;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** What the Digital Ludeme Project's database says of a game, as its last dump gave it. */
@Entity
public class DlpGame extends PanacheEntityBase {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The component names are part of the stored format. */
  public record Entry(
      @Nullable String description,
      @Nullable String origin,
      @Nullable String reference,
      List<String> categories,
      List<String> sources,
      List<WrittenRuleset> rulesets) {}

  /**
   * Rules in words. They are shown as text, and never played.
   *
   * @param kind the Project's word for their standing, such as "Reconstructed"
   */
  public record WrittenRuleset(
      String name,
      @Nullable String kind,
      @Nullable String summary,
      @Nullable String description,
      @Nullable String rules,
      @Nullable String reference) {}

  @Id public String gameSlug = "";

  @JdbcTypeCode(SqlTypes.JSON)
  String document = "";

  public void set(Entry entry) {
    if (document.isEmpty() || !entry.equals(entry())) {
      document = JSON.valueToTree(entry).toString();
    }
  }

  public Entry entry() {
    return Uncheck.get(() -> JSON.readValue(document, Entry.class));
  }
}
