package org.tabularium.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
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
import org.tabularium.storage.Failures;
import org.tabularium.text.Busy;
import org.tabularium.text.Refusal;

/**
 * {@code /oai}. It only reads, but harvesters may POST a form, which as a REST resource would need
 * a CSRF token.
 */
@Singleton
class OaiRoute {
  private static final Logger LOG = Logger.getLogger(OaiRoute.class);
  private static final int MOST_BODY_BYTES = 16_384;
  private static final String SECONDS_TO_RETRY = "30";
  private static final int TRIES = 20;
  private static final int MILLISECONDS_BETWEEN_TRIES = 500;

  @Inject Repository repository;
  @Inject Sites sites;

  private final Lane lane = new Lane();

  void register(@Observes Router router) {
    router
        .route("/oai")
        .method(HttpMethod.GET)
        .method(HttpMethod.HEAD)
        .method(HttpMethod.POST)
        .handler(BodyHandler.create(false).setBodyLimit(MOST_BODY_BYTES))
        .handler(request -> answer(request, TRIES));
    router
        .route("/oai")
        .handler(
            request ->
                request
                    .response()
                    .putHeader("Allow", "GET, HEAD, OPTIONS, POST")
                    .setStatusCode(
                        request.request().method().equals(HttpMethod.OPTIONS) ? 200 : 405)
                    .end());
  }

  /** While someone writes, it waits on a timer, and so holds no thread and no connection. */
  private void answer(RoutingContext request, int tries) {
    Vertx vertx = request.vertx();
    Future.succeededFuture()
        .compose(begun -> Future.fromCompletionStage(lane.enter(), vertx.getOrCreateContext()))
        .compose(
            turn ->
                vertx
                    .executeBlocking(
                        () ->
                            repository.answer(
                                argumentsOf(request),
                                sites.of(request.request()),
                                sites.adminEmail()),
                        false)
                    .andThen(over -> turn.run()))
        .onSuccess(
            xml -> request.response().putHeader("Content-Type", "text/xml;charset=UTF-8").end(xml))
        .onFailure(
            failure -> {
              if (failure instanceof Busy && tries > 1) {
                vertx.setTimer(MILLISECONDS_BETWEEN_TRIES, timer -> answer(request, tries - 1));
              } else {
                refuse(request, failure);
              }
            });
  }

  private static void refuse(RoutingContext request, Throwable failure) {
    int status =
        failure instanceof Refusal
            ? Errors.statusOf(failure)
            : Failures.known(failure).isPresent() ? 503 : 500;
    if (status == 500) {
      LOG.error("/oai failed", failure);
    }
    request
        .response()
        .setStatusCode(status)
        .putHeader("Retry-After", SECONDS_TO_RETRY)
        .putHeader("Content-Type", "text/plain;charset=UTF-8")
        .end(failure instanceof Refusal refusal ? refusal.reason() : Failures.explain(failure));
  }

  private static Map<String, List<String>> argumentsOf(RoutingContext request) {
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
    return arguments;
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
