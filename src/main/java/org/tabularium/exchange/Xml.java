package org.tabularium.exchange;

import java.io.StringWriter;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** A small XML document. Characters that XML cannot hold are left out. */
public final class Xml {
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter writer =
      Failable.call(() -> XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text));

  public Xml() {
    Failable.run(() -> writer.writeStartDocument("UTF-8", "1.0"));
  }

  /** {@code attributes} are names and values in turn. */
  public Xml open(String name, String... attributes) {
    Failable.run(
        () -> {
          writer.writeStartElement(name);
          for (int i = 0; i < attributes.length; i += 2) {
            writer.writeAttribute(attributes[i], allowed(attributes[i + 1]));
          }
        });
    return this;
  }

  public Xml close() {
    Failable.run(
        () -> {
          writer.writeEndElement();
          writer.writeCharacters("\n");
        });
    return this;
  }

  /** Nothing, for a null. */
  public Xml element(String name, @Nullable Object content, String... attributes) {
    if (content == null) {
      return this;
    }
    open(name, attributes);
    Failable.run(() -> writer.writeCharacters(allowed(content.toString())));
    return close();
  }

  public String finish() {
    Failable.run(writer::writeEndDocument);
    return text.toString();
  }

  private static String allowed(String content) {
    return FORBIDDEN.matcher(content).replaceAll("");
  }
}
