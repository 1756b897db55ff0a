package org.tabularium.web.security;

import io.netty.handler.codec.DateFormatter;
import io.quarkus.runtime.BlockingOperationControl;
import io.quarkus.security.identity.CurrentIdentityAssociation;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.core.http.Cookie;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Instant;
import java.util.Date;
import java.util.Optional;
import org.apache.commons.lang3.Strings;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.tabularium.text.Words;
import org.tabularium.web.Visit;

/** What is done for every request. */
public class Safeguards {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors ";
  private static final int BEFORE_ALL_ROUTES = 1_000;

  @Inject Visit visit;
  @Inject CurrentIdentityAssociation identity;

  static void addHeaders(@Observes Filters filters) {
    filters.register(
        request -> {
          boolean framed =
              request.request().path() != null && request.normalizedPath().startsWith("/embed/");
          request
              .response()
              .putHeader("Content-Security-Policy", POLICY + (framed ? "*" : "'none'"))
              .putHeader("X-Content-Type-Options", "nosniff")
              .putHeader("Referrer-Policy", "same-origin");
          request.addHeadersEndHandler(sent -> finish(request.response().headers()));
          if (!answerOtherSites(request)) {
            request.next();
          }
        },
        BEFORE_ALL_ROUTES);
  }

  private static void finish(MultiMap headers) {
    headers.set("Date", DateFormatter.format(Date.from(Instant.now())));
    if (!Strings.CI.contains(headers.get("Vary"), "Accept-Encoding")) {
      headers.set("Vary", Words.joined(", ", headers.get("Vary"), "Accept-Encoding"));
    }
  }

  /** Any site may read, and none may write. True where that was all that the request asked. */
  private static boolean answerOtherSites(RoutingContext request) {
    String method = request.request().method().name();
    if (request.request().path() == null
        || !request.normalizedPath().matches("/api/.*|/oai|/q/openapi.*")
        || !method.matches("GET|HEAD|OPTIONS")) {
      return false;
    }
    request.response().putHeader("Access-Control-Allow-Origin", "*");
    boolean preflight =
        method.equals("OPTIONS")
            && request.request().headers().contains("Access-Control-Request-Method");
    if (preflight) {
      request
          .response()
          .putHeader("Access-Control-Allow-Methods", "GET, HEAD")
          .putHeader("Access-Control-Allow-Headers", "*")
          .setStatusCode(204)
          .end();
    }
    return preflight;
  }

  @ServerRequestFilter
  public void identify(RoutingContext request) {
    if (BlockingOperationControl.isBlockingAllowed()) {
      visit.identify(
          identity.getIdentity(),
          Optional.ofNullable(request.request().getCookie(Authentication.TOKEN_COOKIE))
              .map(Cookie::getValue)
              .orElse(""));
    }
  }

  /** A shared cache must not keep a page that may show a draft. */
  @ServerResponseFilter
  public void keepPrivate(ContainerResponseContext response) {
    if (visit.isCurator()) {
      response.getHeaders().putSingle(HttpHeaders.CACHE_CONTROL, "private, no-cache");
    }
  }
}
