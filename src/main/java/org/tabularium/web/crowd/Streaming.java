package org.tabularium.web.crowd;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.netty.channel.ChannelOption;
import io.quarkus.runtime.ShutdownEvent;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.function.Uncheck;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;
import org.jspecify.annotations.Nullable;
import org.tabularium.storage.Failures;
import org.tabularium.text.Words;
import org.tabularium.web.Crowded;
import org.tabularium.web.Lane;

/**
 * Sends every {@link Download}, and every other long answer, a part at a time. A client that is not
 * reading holds no thread and no connection to the database, and the server's idle timeout ends it.
 */
@Provider
@Singleton
public class Streaming implements ServerMessageBodyWriter<Download> {
  static final int LAST = 1;

  private static final Logger LOG = Logger.getLogger(Streaming.class);
  private static final long MOST_BYTES_OF_A_KIND = 72L << 20;
  private static final int HTTP2_INTERNAL_ERROR = 2;

  private record Share(ExecutorService makers, AtomicLong held) {}

  @Inject ObjectMapper json;

  private final Map<Download.Kind, Share> shares = new ConcurrentHashMap<>();

  @ServerResponseFilter(priority = LAST)
  public void admit(ContainerResponseContext response) {
    byte[] body = bodyOf(response);
    if (body != null) {
      response.setEntity(
          body.length > Download.SLICE_BYTES ? Download.of(body, body.length) : body);
    }
    if (response.getEntity() instanceof Download download) {
      AtomicLong held = shareOf(download).held;
      long before = held.getAndAdd(download.weight());
      CurrentRequestManager.get()
          .registerCompletionCallback(failure -> held.addAndGet(-download.weight()));
      if (before > MOST_BYTES_OF_A_KIND) {
        throw new Crowded();
      }
    }
  }

  /** Null where it has none, or none that can be held whole. */
  byte @Nullable [] bodyOf(ContainerResponseContext response) {
    Object entity = response.getEntity();
    MediaType type = response.getMediaType();
    if (entity == null || entity instanceof Download || type == null) {
      return null;
    }
    response.getHeaders().putSingle(HttpHeaders.CONTENT_TYPE, type);
    return entity instanceof byte[] bytes
        ? bytes
        : entity instanceof String text
            ? text.getBytes(UTF_8)
            : type.getSubtype().endsWith("json")
                ? Uncheck.get(() -> json.writeValueAsBytes(entity))
                : null;
  }

  @Override
  public void writeResponse(Download download, Type type, ServerRequestContext request) {
    var context = (ResteasyReactiveRequestContext) request;
    HttpServerRequest http = context.unwrap(HttpServerRequest.class);
    if (download.length() < 0) {
      http.response().setChunked(true);
    } else {
      http.response().putHeader(HttpHeaders.CONTENT_LENGTH, String.valueOf(download.length()));
    }
    context.suspend();
    sendNext(download, http, context::resume);
  }

  private void sendNext(Download download, HttpServerRequest http, Runnable done) {
    Future.fromCompletionStage(
            CompletableFuture.supplyAsync(download.parts()::next, shareOf(download).makers))
        .onFailure(
            failure -> LOG.errorf("%s was broken off: %s", http.path(), Failures.explain(failure)))
        .compose(
            part ->
                part == null
                    ? http.response().end().map(false)
                    : http.response().write(Buffer.buffer(part)).map(true))
        .onComplete(
            sent -> {
              if (sent.succeeded() && sent.result()) {
                sendNext(download, http, done);
                return;
              }
              if (sent.failed()) {
                breakOff(http);
              }
              done.run();
            });
  }

  /** In HTTP/1.0 a connection that closes has ended its answer, so it is reset instead. */
  private static void breakOff(HttpServerRequest http) {
    if (http.version() != HttpVersion.HTTP_2
        && http.connection() instanceof ConnectionBase connection
        && connection.channel().isOpen()) {
      connection.channel().config().setOption(ChannelOption.SO_LINGER, 0);
    }
    http.response().reset(HTTP2_INTERNAL_ERROR);
  }

  private Share shareOf(Download download) {
    return shares.computeIfAbsent(
        download.kind(),
        kind ->
            new Share(
                Executors.newFixedThreadPool(
                    Lane.MOST_WORKING, task -> new Thread(task, Words.key(kind) + "-sender")),
                new AtomicLong()));
  }

  void stop(@Observes ShutdownEvent event) {
    shares.values().forEach(share -> share.makers.shutdownNow());
  }

  @Override
  public boolean isWriteable(
      Class<?> type, Type generic, ResteasyReactiveResourceInfo route, MediaType media) {
    return type == Download.class;
  }

  @Override
  public boolean isWriteable(
      Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
    return type == Download.class;
  }

  /** Quarkus calls this only for a writer interceptor, and there is none. */
  @Override
  public void writeTo(
      Download download,
      Class<?> type,
      Type generic,
      Annotation[] annotations,
      MediaType media,
      MultivaluedMap<String, Object> headers,
      OutputStream out)
      throws IOException {
    download.parts().writeTo(out);
  }
}
