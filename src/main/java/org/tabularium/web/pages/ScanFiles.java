package org.tabularium.web.pages;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.EntityTag;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Request;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.core.UriInfo;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.scans.FileType;
import org.tabularium.scans.Scans;
import org.tabularium.web.Downloads;
import org.tabularium.web.QueryString;
import org.tabularium.web.Shelf;
import org.tabularium.web.Visit;

/** A record's scans, for whoever may see the record. */
@Path("/")
public class ScanFiles {
  private final Shelf shelf;
  private final Scans scans;
  private final Visit visit;

  ScanFiles(Shelf shelf, Scans scans, Visit visit) {
    this.shelf = shelf;
    this.scans = scans;
    this.visit = visit;
  }

  /** An original is a stranger's file, so it is downloaded and never shown as this site's. */
  @GET
  @Path("evidence/{id}/scans/{sha256}")
  public Response scan(@RestPath String id, @RestPath String sha256, UriInfo uri, Request request) {
    Evidence.Scan scan =
        shelf.record(id, visit.isCurator() ? Shelf.revisionIn(uri) : null).evidence().scans.stream()
            .filter(attached -> attached.sha256().equals(sha256))
            .findFirst()
            .orElseThrow(() -> new NotHeld("scan", sha256));
    Scans.Rendition rendition = QueryString.of(uri).choice("copy", Scans.Rendition.ORIGINAL);
    Scans.File file = scans.find(sha256, rendition);
    var tag = new EntityTag(file.sha256());
    boolean original = rendition == Scans.Rendition.ORIGINAL;
    return Optional.ofNullable(request.evaluatePreconditions(tag))
        .orElseGet(
            () ->
                Response.ok(
                        (StreamingOutput) out -> scans.copy(file, out),
                        original ? scan.mediaType() : FileType.JPEG.mediaType)
                    .header(HttpHeaders.CONTENT_LENGTH, file.size())
                    .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        original ? Downloads.named(scan.fileName()) : null))
        .tag(tag)
        .header(HttpHeaders.CACHE_CONTROL, "no-cache")
        .build();
  }
}
