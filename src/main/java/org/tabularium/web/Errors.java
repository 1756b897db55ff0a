package org.tabularium.web;

import io.quarkus.qute.Location;
import io.quarkus.qute.Template;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.rules.format.Clause;
import org.tabularium.text.Refusal;

/**
 * Answers a failed request: with an RFC 9457 problem document under {@code /api}, and otherwise a
 * page.
 */
public class Errors {
  private static final Logger LOG = Logger.getLogger(Errors.class);

  private final Template page;

  Errors(@Location("error.html") Template page) {
    this.page = page;
  }

  @ServerExceptionMapper
  public Response refused(Refusal refusal, HttpServerRequest request) {
    int status = refusal instanceof NotHeld ? 404 : refusal instanceof Opponent.Busy ? 503 : 400;
    return answer(
        request,
        status,
        refusal.reason(),
        refusal instanceof Sitting.Forbidden forbidden ? forbidden.clause() : null);
  }

  @ServerExceptionMapper
  public Response unanswerable(WebApplicationException failure, HttpServerRequest request) {
    int status = failure.getResponse().getStatus();
    return answer(
        request,
        status,
        status == 404
            ? "There is nothing at this address."
            : "This address does not take a request of that kind.",
        null);
  }

  @ServerExceptionMapper
  public Response failed(RuntimeException failure, HttpServerRequest request) {
    LOG.errorf(failure, "%s failed", request.path());
    return answer(
        request, 500, "The archive could not answer. The cause is in the server's log.", null);
  }

  private Response answer(
      HttpServerRequest request, int status, String detail, @Nullable Clause clause) {
    String title =
        Optional.ofNullable(Response.Status.fromStatusCode(status))
            .map(Response.Status::getReasonPhrase)
            .orElse("Error");
    if (!request.path().startsWith("/api/")) {
      String html =
          page.data("title", title).data("detail", detail).data("clause", clause).render();
      return Response.status(status).type("text/html;charset=UTF-8").entity(html).build();
    }
    Map<String, Object> problem = new LinkedHashMap<>();
    problem.put("type", "about:blank");
    problem.put("title", title);
    problem.put("status", status);
    problem.put("detail", detail);
    if (clause != null) {
      problem.put(
          "clause",
          Map.of("number", clause.number(), "text", clause.text(), "basis", clause.basis().key()));
    }
    return Response.status(status).type("application/problem+json").entity(problem).build();
  }
}
