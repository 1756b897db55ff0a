package org.tabularium.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;
import org.tabularium.exchange.oai.Repository;
import org.tabularium.storage.Sql;
import org.tabularium.text.Busy;

/**
 * {@code /oai}. It only reads, but harvesters may POST a form, which as a REST resource would need
 * a CSRF token.
 */
@Singleton
class OaiRoute {
  private static final Logger LOG = Logger.getLogger(OaiRoute.class);
  private static final int MOST_BODY_BYTES = 16_384;
  private static final String SECONDS_TO_RETRY = "30";

  @Inject Repository repository;
  @Inject Sites sites;

  void register(@Observes Router router) {
    router
        .route("/oai")
        .method(HttpMethod.GET)
        .method(HttpMethod.POST)
        .handler(BodyHandler.create(false).setBodyLimit(MOST_BODY_BYTES))
        .blockingHandler(this::answer, false);
  }

  private void answer(RoutingContext request) {
    Map<String, List<String>> arguments = new HashMap<>();
    String query =
        request.request().method().equals(HttpMethod.POST)
            ? request.body().asString()
            : request.request().query();
    for (String pair : requireNonNullElse(query, "").split("&", -1)) {
      String[] sides = (pair + (pair.contains("=") ? "" : "=")).split("=", 2);
      if (!pair.isEmpty()) {
        arguments
            .computeIfAbsent(decoded(sides[0]), unseen -> new ArrayList<>())
            .add(decoded(sides[1]));
      }
    }
    try {
      String xml = repository.answer(arguments, sites.of(request.request()), sites.adminEmail());
      request.response().putHeader("Content-Type", "text/xml;charset=UTF-8").end(xml);
    } catch (RuntimeException failure) {
      boolean passing = failure instanceof Busy || Sql.isOutage(failure);
      if (!passing) {
        LOG.error("/oai failed", failure);
      }
      request
          .response()
          .setStatusCode(passing ? 503 : 500)
          .putHeader("Retry-After", SECONDS_TO_RETRY)
          .putHeader("Content-Type", "text/plain;charset=UTF-8")
          .end(
              passing
                  ? "An import is running, or the database is not answering. Try again shortly."
                  : "The archive could not answer.");
    }
  }

  /** What cannot be decoded is empty, and so is refused as an argument. */
  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException malformed) {
      return "";
    }
  }
}
