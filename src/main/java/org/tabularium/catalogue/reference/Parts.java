package org.tabularium.catalogue.reference;

/** Takes off a part of a citation the marks that only set it apart from the next. */
public final class Parts {
  private Parts() {}

  /** The stop that ended it goes, but not that of "Co." or an initial. */
  public static String withoutStop(String part) {
    return part.strip()
        .replaceFirst("(?:,|(?<!\\b(?:Co|Comp|Ltd|Inc|Jr|Sr|al|etc|\\p{Lu}))\\.)$", "");
  }

  /** Quotation marks round a title are often unmatched, and one inside it may share the last. */
  static String title(String typed) {
    String title = typed.strip();
    if (title.matches("['\"‘“].*")) {
      title = title.substring(1).strip();
      boolean innerIsOpen = title.matches("[^\"]* \"[^\"]+\"");
      title = innerIsOpen ? title : title.replaceFirst("(?:(?<=[.?!]) ?['\"’”]|['\"’”][.,])$", "");
    }
    return title.replaceFirst("(?<!\\.\\.|\\betc)\\.(?=['\"’”]?$)", "").strip();
  }
}
