package org.tabularium.web.security;

import io.quarkus.security.credential.TokenCredential;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.AuthenticationRequest;
import io.quarkus.security.identity.request.TokenAuthenticationRequest;
import io.quarkus.security.identity.request.UsernamePasswordAuthenticationRequest;
import io.quarkus.vertx.http.runtime.security.BasicAuthenticationMechanism;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.Cookie;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Set;

/**
 * The API takes HTTP Basic and never a cookie, so no other site can write through a curator's
 * browser. Pages take a session cookie. Quarkus's own form login has no CSRF check, and its cookies
 * cannot be revoked.
 */
@ApplicationScoped
public class Authentication implements HttpAuthenticationMechanism {
  public static final String SESSION_COOKIE = "tabularium-session";

  /** As {@code application.properties} names it. */
  static final String TOKEN_COOKIE = "tabularium-form";

  private final BasicAuthenticationMechanism basic =
      new BasicAuthenticationMechanism("Tabularium", false);

  @Override
  public Uni<SecurityIdentity> authenticate(
      RoutingContext request, IdentityProviderManager providers) {
    if (isApi(request)) {
      return basic.authenticate(request, providers);
    }
    Cookie session = request.request().getCookie(SESSION_COOKIE);
    // Without its token, a session could send no form. Signing in again brings both.
    return session == null || request.request().getCookie(TOKEN_COOKIE) == null
        ? Uni.createFrom().nullItem()
        : providers.authenticate(
            new TokenAuthenticationRequest(new TokenCredential(session.getValue(), "session")));
  }

  @Override
  public Uni<ChallengeData> getChallenge(RoutingContext request) {
    return basic.getChallenge(request);
  }

  @Override
  public Set<Class<? extends AuthenticationRequest>> getCredentialTypes() {
    return Set.of(UsernamePasswordAuthenticationRequest.class, TokenAuthenticationRequest.class);
  }

  static boolean isApi(RoutingContext request) {
    return request.normalizedPath().startsWith("/api/");
  }
}
