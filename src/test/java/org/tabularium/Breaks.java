package org.tabularium;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what an answer has lost or changed since a release gave it. An added field is no break. */
public final class Breaks {
  private Breaks() {}

  /**
   * Each begins with its JSON pointer. Where lists {@code mayGrow}, the items that were there keep
   * their order.
   */
  public static List<String> between(JsonNode released, JsonNode now, boolean mayGrow) {
    return find("", released, now, mayGrow).toList();
  }

  private static Stream<String> find(String at, JsonNode released, JsonNode now, boolean mayGrow) {
    if (released.isObject() && now.isObject()) {
      return released
          .propertyStream()
          .flatMap(
              member ->
                  find(
                      at + "/" + member.getKey(),
                      member.getValue(),
                      now.path(member.getKey()),
                      mayGrow));
    }
    if (released.isArray() && now.isArray() && released.size() == now.size()) {
      return IntStream.range(0, now.size())
          .boxed()
          .flatMap(i -> find(at + "/" + i, released.get(i), now.get(i), mayGrow));
    }
    if (released.isArray() && now.isArray() && mayGrow) {
      return lost(at, released, now);
    }
    return released.equals(now)
        ? Stream.empty()
        : Stream.of(at + " was " + released + ", and is " + (now.isMissingNode() ? "gone" : now));
  }

  private static Stream<String> lost(String at, JsonNode released, JsonNode now) {
    List<String> lost = new ArrayList<>();
    int next = 0;
    for (int i = 0; i < released.size(); i++) {
      JsonNode item = released.get(i);
      int found =
          IntStream.range(next, now.size())
              .filter(later -> between(item, now.get(later), true).isEmpty())
              .findFirst()
              .orElse(-1);
      if (found < 0) {
        lost.add(at + "/" + i + " was " + item + ", and is gone");
      }
      next = Math.max(next, found + 1);
    }
    return lost.stream();
  }
}
