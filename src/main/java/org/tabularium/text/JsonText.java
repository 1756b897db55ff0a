package org.tabularium.text;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** JSON values as people mean them. */
public final class JsonText {
  private JsonText() {}

  /** A string's or number's text; null for anything else, and for blank text. */
  public static @Nullable String of(JsonNode value) {
    if (value.isFloatingPointNumber()
        && value.canConvertToExactIntegral()
        && value.canConvertToLong()) {
      return String.valueOf(value.asLong());
    }
    return value.isValueNode() && !value.isNull() && !value.asText().isBlank()
        ? Words.tidy(value.asText())
        : null;
  }
}
