package org.tabularium.exchange;

import java.util.List;
import org.tabularium.exchange.citing.References;
import org.tabularium.exchange.citing.Work;
import org.tabularium.text.Words;

/** What an export or a citation is written as. */
public enum ExportFormat {
  CSV("CSV", "csv", "text/csv"),
  JSONL("JSON Lines", "jsonl", "application/x-ndjson"),
  GEOJSON("GeoJSON", "geojson", "application/geo+json"),
  BIBTEX("BibTeX", "bib", "application/x-bibtex"),
  RIS("RIS", "ris", "application/x-research-info-systems"),
  CSL_JSON("CSL-JSON", "json", "application/vnd.citationstyles.csl+json");

  public static final List<ExportFormat> REFERENCES = List.of(BIBTEX, RIS, CSL_JSON);

  public final String label;
  public final String extension;
  public final String mediaType;

  ExportFormat(String label, String extension, String mediaType) {
    this.label = label;
    this.extension = extension;
    this.mediaType = mediaType + ";charset=UTF-8";
  }

  public String key() {
    return Words.key(this);
  }

  /** A whole file of one work. */
  public String cite(Work work) {
    return opening() + entry(work) + closing();
  }

  String entry(Work work) {
    return this == BIBTEX
        ? References.bibtex(work)
        : this == RIS ? References.ris(work) : References.cslJson(work);
  }

  String opening() {
    return this == CSL_JSON
        ? "["
        : this == GEOJSON ? "{\"type\":\"FeatureCollection\",\"features\":[" : "";
  }

  String between() {
    return this == CSL_JSON || this == GEOJSON ? ",\n" : this == BIBTEX ? "\n" : "";
  }

  String closing() {
    return this == CSL_JSON ? "]\n" : this == GEOJSON ? "]}\n" : "";
  }
}
