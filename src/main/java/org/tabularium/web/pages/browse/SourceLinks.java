package org.tabularium.web.pages.browse;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Citations;
import org.tabularium.catalogue.entry.Mentions;
import org.tabularium.catalogue.entry.Source;

/** Links the references in somebody else's text to the sources that the archive holds. */
public final class SourceLinks {
  /** Some of the text. {@code source} is null where it names none. */
  public record Run(String text, @Nullable String source) {}

  private final Mentions mentions;
  private final Map<String, String> byFingerprint = new HashMap<>();

  SourceLinks(List<Source> held) {
    this.mentions = new Mentions(held);
    held.forEach(
        source ->
            source.formerFingerprints.forEach(former -> byFingerprint.put(former, source.id)));
    byFingerprint.putAll(
        held.stream().collect(toMap(source -> source.fingerprint, source -> source.id)));
  }

  /** The text may be one whole citation, or have short references in it. */
  public List<Run> in(String text) {
    String whole = byFingerprint.get(Citations.fingerprint(text));
    if (whole != null) {
      return List.of(new Run(text, whole));
    }
    List<Run> runs = new ArrayList<>();
    int at = 0;
    for (Mentions.Mention mention : mentions.in(text)) {
      if (mention.start() >= at) {
        runs.add(new Run(text.substring(at, mention.start()), null));
        runs.add(new Run(text.substring(mention.start(), mention.end()), mention.source().id));
        at = mention.end();
      }
    }
    runs.add(new Run(text.substring(at), null));
    return runs;
  }
}
