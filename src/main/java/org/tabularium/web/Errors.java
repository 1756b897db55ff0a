package org.tabularium.web;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.Location;
import io.quarkus.qute.Template;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Passwords;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.evidence.Withdrawn;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.curation.edit.Conflict;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Basis;
import org.tabularium.rules.format.Clause;
import org.tabularium.storage.Failures;
import org.tabularium.text.Busy;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;

/**
 * Answers a failed request: with an RFC 9457 problem document under {@code /api}, and otherwise a
 * page.
 */
public class Errors {
  private static final Logger LOG = Logger.getLogger(Errors.class);
  private static final String SECONDS_TO_RETRY = "10";
  private static final String FORM_PARSERS = "org.jboss.resteasy.reactive.server.core.multipart.";

  @Inject
  @Location("error.html")
  Template page;

  @Inject
  @Location("signed-out.html")
  Template signedOut;

  @Inject HttpServerRequest request;
  @Inject Catalogue catalogue;

  public static int statusOf(@Nullable Throwable refusal) {
    return refusal instanceof NotFound
        ? 404
        : refusal instanceof Conflict
            ? 409
            : refusal instanceof Withdrawn
                ? 410
                : refusal instanceof Passwords.Barred || refusal instanceof Crowded
                    ? 429
                    : refusal instanceof Busy ? 503 : 400;
  }

  /** The address stays relative, and so holds behind any proxy. */
  public static Response.ResponseBuilder seeOther(String address) {
    return Response.status(303).header(HttpHeaders.LOCATION, address);
  }

  @ServerExceptionMapper
  public Response refused(Refusal refusal) {
    return answer(
            statusOf(refusal),
            refusal.reason(),
            refusal instanceof Replay.Forbidden forbidden ? forbidden : null)
        .header(
            HttpHeaders.RETRY_AFTER,
            refusal instanceof Passwords.Barred
                ? String.valueOf(Passwords.Barred.SECONDS)
                : refusal instanceof Crowded || refusal instanceof Busy ? SECONDS_TO_RETRY : null)
        .build();
  }

  /** A merge can be undone, so browsers are told not to remember it. */
  @ServerExceptionMapper
  public Response moved(VisibleCatalogue.Moved moved) {
    String rest = request.path().replaceFirst("^(?:/api/v1)?/[^/]+/[^/]+", "");
    return Response.status(301)
        .header(HttpHeaders.CACHE_CONTROL, "no-cache")
        .header(
            HttpHeaders.LOCATION,
            (isApi() ? "/api/v1" : "")
                + moved.address
                + rest
                + (request.query() == null ? "" : "?" + request.query()))
        .build();
  }

  @ServerExceptionMapper(
      value = {UnauthorizedException.class, AuthenticationFailedException.class},
      priority = Priorities.AUTHENTICATION)
  public Response unknown() {
    if (isApi()) {
      return answer(401, "This needs a curator's name and password, by HTTP Basic.", null)
          .header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Tabularium\", charset=\"UTF-8\"")
          .build();
    }
    return request.method().equals(HttpMethod.GET)
        ? seeOther(new Parameters(Map.of("next", List.of(request.uri()))).link("/login")).build()
        : Response.status(401)
            .type("text/html;charset=UTF-8")
            .entity(
                signedOut
                    .data(
                        "login",
                        new Parameters(Map.of("next", List.of(formsAddress()))).link("/login"))
                    .render())
            .build();
  }

  /** Signing in checks that it is a path on this site. */
  private String formsAddress() {
    return requireNonNullElse(request.getHeader("Referer"), "").replaceFirst("^https?://[^/]*", "");
  }

  @ServerExceptionMapper(value = ForbiddenException.class, priority = Priorities.AUTHORIZATION)
  public Response forbidden() {
    return answer(403, "Only an admin may do this.", null).build();
  }

  @ServerExceptionMapper
  public Response unanswerable(WebApplicationException failure) {
    int status = failure.getResponse().getStatus();
    return answer(
            status,
            status == 404
                ? "There is nothing at this address."
                : "This address does not take a request of that kind.",
            null)
        .header(HttpHeaders.ALLOW, status == 405 ? Routes.allowedAt(request.path()) : null)
        .build();
  }

  @ServerExceptionMapper
  public Response failed(Throwable failure) {
    if (Failures.known(failure).isPresent()) {
      return answer(
              503,
              Failures.explain(failure)
                  + (isApi()
                      ? ""
                      : !request.method().equals(HttpMethod.POST)
                          ? " Whatever was saved before is kept."
                          : " Keep this page open: reloading it sends the form again."),
              null)
          .header(HttpHeaders.RETRY_AFTER, SECONDS_TO_RETRY)
          .build();
    }
    // They throw exceptions of no special kind.
    if (Stream.of(failure.getStackTrace())
        .anyMatch(frame -> frame.getClassName().startsWith(FORM_PARSERS))) {
      return answer(
              400,
              "The form is cut short or wrongly encoded, so nothing was changed. A % is written"
                  + " %25.",
              null)
          .build();
    }
    LOG.errorf(failure, "%s failed", request.path());
    return answer(500, Failures.explain(failure), null).build();
  }

  /** Quarkus refuses a form without its CSRF token, and says nothing. */
  @ServerResponseFilter
  public void explain(ContainerResponseContext response) {
    if (response.getStatus() == 400 && !response.hasEntity()) {
      Response explained =
          answer(
                  400,
                  isApi()
                      ? "The API takes application/json."
                      : "The form did not come from this site, or is out of date. Nothing was"
                          + " saved. Open it afresh, with cookies allowed.",
                  null)
              .build();
      response.setEntity(
          explained.getEntity(), new java.lang.annotation.Annotation[0], explained.getMediaType());
    }
  }

  private boolean isApi() {
    return request.path().startsWith("/api/");
  }

  private Response.ResponseBuilder answer(
      int status, String detail, Replay.@Nullable Forbidden move) {
    Clause clause = move == null ? null : move.clause();
    Basis basis =
        clause == null
            ? null
            : QuotedRecords.quotedBy(List.of(clause), catalogue).trace(clause).basis();
    String title =
        status == 410
            ? "Withdrawn"
            : Optional.ofNullable(Response.Status.fromStatusCode(status))
                .map(Response.Status::getReasonPhrase)
                .orElse("Error");
    if (!isApi()) {
      return Response.status(status)
          .type("text/html;charset=UTF-8")
          .entity(
              page.data("title", title)
                  .data("detail", detail)
                  .data("clause", clause)
                  .data("basis", basis)
                  .render());
    }
    Map<String, Object> problem = new LinkedHashMap<>();
    problem.put("type", "about:blank");
    problem.put("title", title);
    problem.put("status", status);
    problem.put("detail", detail);
    if (move != null) {
      problem.put("legalMoves", move.played());
    }
    if (clause != null && basis != null) {
      problem.put(
          "clause", Map.of("number", clause.number(), "text", clause.text(), "basis", basis.key()));
    }
    return Response.status(status).type("application/problem+json").entity(problem);
  }
}
