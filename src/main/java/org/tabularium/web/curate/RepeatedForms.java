package org.tabularium.web.curate;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.annotation.Priority;
import jakarta.inject.Inject;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InvocationContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.core.NewCookie;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.tabularium.text.Sha256;
import org.tabularium.web.Visit;

/**
 * Answers a form that is sent again, as by a double click, just as it answered the first. A form
 * that was refused, or has been changed, is a new one.
 */
@Once
@Interceptor
@Priority(Interceptor.Priority.APPLICATION)
public class RepeatedForms {
  /** Tells the browser which form's draft it need keep no longer. */
  private static final String DONE_COOKIE = "tabularium-done";

  private static final Cache<String, CompletableFuture<Optional<Response>>> ANSWERS =
      Caffeine.newBuilder().maximumSize(10_000).expireAfterWrite(Duration.ofDays(1)).build();

  @Inject Visit visit;
  @Inject CurrentVertxRequest request;

  @AroundInvoke
  Object actOnce(InvocationContext call) throws Exception {
    if (!call.getMethod().isAnnotationPresent(POST.class)
        || CurrentRequestManager.get().getFormData() == null
        || !visit.isCurator()) {
      return call.proceed();
    }
    PostedForm posted = PostedForm.read();
    String once = posted.typed().line("once");
    if (!once.matches("[0-9a-f-]{36}")) {
      return call.proceed();
    }
    String key =
        Sha256.of(
            String.join("\n", visit.name(), request.getCurrent().request().uri(), posted.digest()));
    var answer = new CompletableFuture<Optional<Response>>();
    for (CompletableFuture<Optional<Response>> first;
        (first = ANSWERS.asMap().putIfAbsent(key, answer)) != null; ) {
      Optional<Response> given = first.join();
      if (given.isPresent()) {
        return Response.fromResponse(given.get()).build();
      }
    }
    Optional<Response> done = Optional.empty();
    try {
      Object result = call.proceed();
      if (result instanceof Response response && response.getStatus() == 303) {
        done =
            Optional.of(
                Response.fromResponse(response)
                    .cookie(
                        new NewCookie.Builder(DONE_COOKIE)
                            .value(once)
                            .path("/")
                            .maxAge((int) Duration.ofDays(1).toSeconds())
                            .sameSite(NewCookie.SameSite.LAX)
                            .build())
                    .build());
        return Response.fromResponse(done.get()).build();
      }
      return result;
    } finally {
      if (done.isEmpty()) {
        ANSWERS.invalidate(key);
      }
      answer.complete(done);
    }
  }
}
