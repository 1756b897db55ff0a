package org.tabularium.web.crowd;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.search.index.Snapshot;
import org.tabularium.storage.Sql;
import org.tabularium.text.Sha256;
import org.tabularium.web.Downloads;
import org.tabularium.web.Lane;
import org.tabularium.web.Visit;

/** Answers a {@link Costly} route from what is kept, or else in its turn. */
@Singleton
public class CostlyRoutes {
  /**
   * Response filters run from the highest priority down: after pages are rendered, and before
   * {@link Streaming}.
   */
  private static final int BEFORE_STREAMING = Streaming.LAST + 1;

  private static final long MOST_KEPT_BYTES = 32L << 20;
  private static final int BYTES_BESIDE_A_BODY = 1_000;
  private static final Pattern TEXT =
      Pattern.compile("text/.*|(?:application|image)/(?:svg\\+)?(?:json|xml)\\b.*");
  private static final String TAG = "tag";
  private static final String TURN = "turn";

  private record Kept(Map<String, List<Object>> headers, int bytes, Supplier<Download> body) {
    Response again() {
      Response.ResponseBuilder answer = Response.ok(body.get());
      headers.forEach((name, values) -> values.forEach(value -> answer.header(name, value)));
      return answer.build();
    }
  }

  @Inject Sql sql;
  @Inject SearchIndex index;
  @Inject Visit visit;
  @Inject Streaming streaming;

  /** Another version of the program would answer otherwise. */
  private final String run = UUID.randomUUID().toString();

  private final Map<Method, Lane> lanes = new ConcurrentHashMap<>();
  private final Cache<String, Kept> kept =
      Caffeine.newBuilder()
          .maximumWeight(MOST_KEPT_BYTES)
          .<String, Kept>weigher((tag, answer) -> BYTES_BESIDE_A_BODY + answer.bytes)
          .build();

  @Costly
  @ServerRequestFilter(priority = Priorities.USER + 1)
  public Uni<@Nullable Response> admit(
      ContainerRequestContext request, ResourceInfo route, RoutingContext http) {
    String when = route.getResourceMethod().getAnnotation(Costly.class).when();
    if (!when.isEmpty() && !http.queryParams().contains(when)) {
      return Uni.createFrom().nullItem();
    }
    // Some routes answer while the database is down.
    String tag = visit.isCurator() || index.isCutOff() ? null : tagOf(http);
    request.setProperty(TAG, tag);
    Response known =
        tag != null && Downloads.isHeld(http.request(), tag)
            ? Response.notModified().build()
            : again(tag);
    if (known != null) {
      return Uni.createFrom().item(known);
    }
    ResteasyReactiveRequestContext context = CurrentRequestManager.get();
    return Uni.createFrom()
        .completionStage(
            lanes.computeIfAbsent(route.getResourceMethod(), first -> new Lane()).enter())
        .map(
            turn -> {
              request.setProperty(TURN, turn);
              context.registerCompletionCallback(failure -> turn.run());
              // Nothing is worked out for a client that has gone.
              return http.response().closed() ? Response.status(408).build() : again(tag);
            });
  }

  @Costly
  @ServerResponseFilter(priority = BEFORE_STREAMING)
  public void keep(
      ContainerRequestContext request, ContainerResponseContext response, RoutingContext http) {
    // Quarkus would not compress an answer that a filter gave.
    if (response.getMediaType() != null
        && TEXT.matcher(response.getMediaType().toString()).matches()) {
      http.response().headers().remove(HttpHeaders.CONTENT_ENCODING);
    }
    if (request.getProperty(TAG) instanceof String tag
        && !index.isCutOff()
        && (response.getStatus() == 200 || response.getStatus() == 304)) {
      response.getHeaders().putSingle(HttpHeaders.ETAG, "W/\"" + tag + '"');
      if (response.getStatus() == 200) {
        response.getHeaders().putIfAbsent(HttpHeaders.CACHE_CONTROL, List.of("no-cache"));
      }
      byte[] body = streaming.bodyOf(response);
      if (body != null) {
        kept.put(
            tag,
            new Kept(Map.copyOf(response.getHeaders()), body.length, () -> Download.shared(body)));
        response.setEntity(Download.shared(body));
      }
    }
    if (request.getProperty(TURN) instanceof Runnable turn) {
      turn.run();
    }
  }

  private @Nullable Response again(@Nullable String tag) {
    return Optional.ofNullable(tag).map(kept::getIfPresent).map(Kept::again).orElse(null);
  }

  /** PostgreSQL's snapshot changes with every write that is committed, by any process. */
  private String tagOf(RoutingContext http) {
    return Sha256.of(
        String.join(
            " ",
            run,
            QuarkusTransaction.joiningExisting()
                .call(() -> sql.one("select pg_current_snapshot() || ' ' || current_date").text(0)),
            String.valueOf(index.read(Snapshot::version)),
            visit.site().link(http.request().uri())));
  }
}
