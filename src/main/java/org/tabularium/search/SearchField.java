package org.tabularium.search;

/** The searchable texts of a record, in the order that a snippet prefers them. */
enum SearchField {
  CONTENT("Content", 2, "en"),
  TRANSCRIPTION_EN("Transcription", 2, "en"),
  TRANSCRIPTION_ES("Transcription", 2, "es"),
  TRANSCRIPTION_OTHER("Transcription", 2, "und"),
  RULES("Summary", 1.5f, "en"),
  NAMES("Title", 6, "en"),
  DETAILS("Details", 1, "en"),
  NOTES("Editorial note", 0.5f, "en");

  final String label;
  final float weight;
  final String language;

  SearchField(String label, float weight, String language) {
    this.label = label;
    this.weight = weight;
    this.language = language;
  }

  static SearchField forTranscription(String language) {
    return switch (language) {
      case "en" -> TRANSCRIPTION_EN;
      case "es" -> TRANSCRIPTION_ES;
      default -> TRANSCRIPTION_OTHER;
    };
  }
}
