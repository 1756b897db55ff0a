package org.tabularium.web.pages.evidence;

import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.scans.FileType;
import org.tabularium.scans.Scans;
import org.tabularium.storage.FileParts;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parameters;
import org.tabularium.web.Downloads;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.Visit;
import org.tabularium.web.crowd.Download;

/** A record's scans, for whoever may see the record. */
@Path("/")
public class ScanFiles {
  @Inject VisibleCatalogue visible;
  @Inject Scans scans;
  @Inject Visit visit;

  /** An original is a stranger's file, so it is downloaded and never shown as this site's. */
  @GET
  @Path("evidence/{id}/scans/{sha256}")
  public Response scan(
      @RestPath String id,
      @RestPath String sha256,
      @Context Parameters parameters,
      HttpServerRequest request) {
    Evidence.Scan scan =
        visible
            .record(id, visit.isCurator() ? VisibleCatalogue.revisionIn(parameters) : null)
            .evidence()
            .scans
            .stream()
            .filter(attached -> attached.sha256().equals(sha256))
            .findFirst()
            .orElseThrow(() -> new NotFound("scan", sha256));
    Scans.Rendition rendition = parameters.choice("copy", Scans.Rendition.ORIGINAL);
    Scans.File file = scans.find(sha256, rendition);
    boolean original = rendition == Scans.Rendition.ORIGINAL;
    return (Downloads.isHeld(request, file.sha256())
                || "*".equals(request.getHeader(HttpHeaders.IF_NONE_MATCH))
            ? Response.notModified()
            : Response.ok(
                    new Download(
                        Download.Kind.SCAN,
                        file.size(),
                        Math.min(file.size(), FileParts.SLICE_BYTES),
                        scans.content(file)),
                    original ? scan.mediaType() : FileType.JPEG.mediaType)
                .header(HttpHeaders.CONTENT_LENGTH, file.size())
                .header(
                    HttpHeaders.CONTENT_DISPOSITION,
                    original ? Downloads.named(scan.fileName()) : null))
        .tag(file.sha256())
        .header(HttpHeaders.CACHE_CONTROL, "no-cache")
        .build();
  }
}
