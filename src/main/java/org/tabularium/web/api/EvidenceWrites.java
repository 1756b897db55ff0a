package org.tabularium.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.NotSupportedException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.json.EvidenceJson;
import org.tabularium.catalogue.json.RecordCodec;
import org.tabularium.curation.edit.DocumentEditing;
import org.tabularium.curation.edit.Editing;
import org.tabularium.ingest.read.Limits;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.text.Busy;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Visit;

/**
 * Creates and changes records. A document is the one that {@code GET} gives, with a {@code reason}
 * if the writer has one.
 */
@Path("/api/v1")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.APPLICATION_JSON)
@Consumes(MediaType.APPLICATION_JSON)
public class EvidenceWrites {
  private static final Logger LOG = Logger.getLogger(EvidenceWrites.class);
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** The record as saved. {@code warnings} name the clauses whose quoted words it has lost. */
  public record Written(
      @JsonUnwrapped EvidenceJson record,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> warnings) {}

  @Inject DocumentEditing editing;
  @Inject Catalogue catalogue;
  @Inject SearchIndex index;
  @Inject Visit visit;

  @POST
  @Path("evidence")
  @RequestBody(content = @Content(schema = @Schema(ref = "Document")))
  @APIResponse(
      responseCode = "201",
      content = @Content(schema = @Schema(implementation = Written.class)))
  public Response create(InputStream body, HttpHeaders headers) throws IOException {
    Written written = written(editing.create(read(body, headers), visit.name()));
    return Response.status(201)
        .header(HttpHeaders.LOCATION, "/api/v1/evidence/" + written.record().id())
        .entity(written)
        .build();
  }

  @PUT
  @Path("evidence/{id}")
  @RequestBody(content = @Content(schema = @Schema(ref = "Document")))
  public Written replace(@RestPath String id, InputStream body, HttpHeaders headers)
      throws IOException {
    return written(editing.replace(id, read(body, headers), visit.name()));
  }

  private Written written(Editing.Saved saved) {
    index.awaitChanges();
    try {
      return new Written(
          RecordCodec.write(catalogue.anyRecord(saved.key()), catalogue), saved.warnings());
    } catch (RuntimeException failure) {
      LOG.warnf(failure, "%s cannot be read back", saved.key());
      throw new Busy(
          "The record "
              + saved.key()
              + " was saved, but cannot be read back now; do not send it again.");
    }
  }

  private static ObjectNode read(InputStream body, HttpHeaders headers) throws IOException {
    // Another site can make a browser send a body with no type, and the password that it remembers.
    if (headers.getMediaType() == null) {
      throw new NotSupportedException();
    }
    byte[] bytes = body.readNBytes(Limits.LINE_CHARACTERS + 1);
    if (bytes.length > Limits.LINE_CHARACTERS) {
      throw new Refusal(
          "The document is longer than " + Words.count(Limits.LINE_CHARACTERS, "byte") + ".");
    }
    try {
      if (JSON.readTree(bytes) instanceof ObjectNode document) {
        return document;
      }
      throw new Refusal("The body must be one JSON object.");
    } catch (IOException broken) {
      throw new Refusal(
          "The body is not JSON: "
              + (broken instanceof JacksonException json
                  ? json.getOriginalMessage()
                  : broken.getMessage()),
          broken);
    }
  }
}
