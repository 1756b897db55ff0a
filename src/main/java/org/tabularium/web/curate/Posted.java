package org.tabularium.web.curate;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.core.multipart.FormData;
import org.jboss.resteasy.reactive.server.multipart.FormValue;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import org.jspecify.annotations.Nullable;
import org.tabularium.curation.forms.Typed;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * A form as it was sent. Its fields' names are not known beforehand, so they cannot be parameters.
 */
record Posted(Typed typed, @Nullable Path file, String fileName) {
  static Posted in(ServerRequestContext request) throws IOException {
    FormData form = ((ResteasyReactiveRequestContext) request).getFormData();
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
        ? new Posted(
            new Typed(values),
            upload.getFileItem().getFile(),
            Words.squeeze(
                requireNonNullElse(upload.getFileName(), "upload")
                    .replaceFirst("(?s).*[/\\\\]", "")
                    .replaceAll("\\p{Cc}", " ")))
        : new Posted(new Typed(values), null, "");
  }
}
