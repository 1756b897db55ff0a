package org.tabularium.exchange;

import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Writes a small XML document. Characters that XML cannot hold are left out. */
public final class Xml {

  private final StringBuilder text =
      new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  private final Deque<String> open = new ArrayDeque<>();

  /** {@code attributes} are names and values in turn. */
  public Xml open(String name, String... attributes) {
    text.append('<').append(name);
    for (int i = 0; i < attributes.length; i += 2) {
      text.append(' ')
          .append(attributes[i])
          .append("=\"")
          .append(StringEscapeUtils.escapeXml10(attributes[i + 1]))
          .append('"');
    }
    text.append('>');
    open.push(name);
    return this;
  }

  public Xml close() {
    text.append("</").append(open.pop()).append(">\n");
    return this;
  }

  /** Nothing, for a null. */
  public Xml element(String name, @Nullable Object content, String... attributes) {
    if (content != null) {
      open(name, attributes).text.append(StringEscapeUtils.escapeXml10(content.toString()));
      close();
    }
    return this;
  }

  public String finish() {
    while (!open.isEmpty()) {
      close();
    }
    return text.toString();
  }
}
