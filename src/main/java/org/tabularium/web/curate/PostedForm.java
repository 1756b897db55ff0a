package org.tabularium.web.curate;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.arc.Unremovable;
import jakarta.enterprise.inject.Produces;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jboss.resteasy.reactive.server.core.multipart.FormData;
import org.jboss.resteasy.reactive.server.multipart.FormValue;
import org.jspecify.annotations.Nullable;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/**
 * A form as it was sent. Its fields' names are not known beforehand, so they cannot be parameters.
 */
public record PostedForm(FormValues typed, @Nullable Path file, String fileName) {
  /** Lets a resource take it as {@code @Context PostedForm}. */
  static final class Producer {
    @Produces
    @Unremovable
    PostedForm ofThisRequest() throws IOException {
      return read();
    }
  }

  /** The same for two sendings of one form. */
  String digest() throws IOException {
    String values = new ObjectMapper().writeValueAsString(new TreeMap<>(typed.values()));
    return Sha256.of(values)
        + (file == null
            ? ""
            : Sha256.ofWritten(OutputStream.nullOutputStream(), out -> Files.copy(file, out)));
  }

  static PostedForm read() throws IOException {
    FormData form = CurrentRequestManager.get().getFormData();
    if (form == null) {
      throw new Refusal("This address takes a form.");
    }
    Map<String, List<String>> values = new HashMap<>();
    for (String name : form) {
      values.put(
          name,
          form.get(name).stream()
              .filter(value -> !value.isFileItem())
              .map(value -> requireNonNullElse(value.getValue(), ""))
              .toList());
    }
    FormValue upload = form.getFirst("file");
    return upload != null && upload.isFileItem() && upload.getFileItem().getFileSize() > 0
        ? new PostedForm(
            new FormValues(values),
            upload.getFileItem().getFile(),
            Words.squeeze(
                requireNonNullElse(upload.getFileName(), "upload")
                    .replaceFirst("(?s).*[/\\\\]", "")
                    .replaceAll("\\p{Cc}", " ")))
        : new PostedForm(new FormValues(values), null, "");
  }
}
