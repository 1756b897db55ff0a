package org.tabularium.web.security;

import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.AuthenticationRequestContext;
import io.quarkus.security.identity.IdentityProvider;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.TokenAuthenticationRequest;
import io.quarkus.security.identity.request.UsernamePasswordAuthenticationRequest;
import io.quarkus.security.runtime.QuarkusPrincipal;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.quarkus.vertx.http.runtime.security.HttpSecurityUtils;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import org.tabularium.accounts.Account;
import org.tabularium.accounts.Passwords;
import org.tabularium.accounts.Sessions;

/** Gives Quarkus the account behind a password or a session. */
public final class Identities {
  private Identities() {}

  /** What failed logins are counted by. */
  public static String addressOf(RoutingContext request) {
    return String.valueOf(request.request().remoteAddress().host());
  }

  private static SecurityIdentity of(Account account) {
    return QuarkusSecurityIdentity.builder()
        .setPrincipal(new QuarkusPrincipal(account.name))
        .addRoles(account.roles())
        .build();
  }

  @Singleton
  static final class ByPassword implements IdentityProvider<UsernamePasswordAuthenticationRequest> {
    @Inject Passwords passwords;

    @Override
    public Class<UsernamePasswordAuthenticationRequest> getRequestType() {
      return UsernamePasswordAuthenticationRequest.class;
    }

    @Override
    public Uni<SecurityIdentity> authenticate(
        UsernamePasswordAuthenticationRequest login, AuthenticationRequestContext context) {
      return context.runBlocking(
          () ->
              passwords
                  .check(
                      login.getUsername(),
                      new String(login.getPassword().getPassword()),
                      addressOf(HttpSecurityUtils.getRoutingContextAttribute(login)))
                  .map(Identities::of)
                  .orElseThrow(AuthenticationFailedException::new));
    }
  }

  @Singleton
  static final class BySession implements IdentityProvider<TokenAuthenticationRequest> {
    @Inject Sessions sessions;

    @Override
    public Class<TokenAuthenticationRequest> getRequestType() {
      return TokenAuthenticationRequest.class;
    }

    @Override
    public Uni<SecurityIdentity> authenticate(
        TokenAuthenticationRequest session, AuthenticationRequestContext context) {
      return context.runBlocking(
          () ->
              sessions
                  .holderOf(session.getToken().getToken())
                  .map(Identities::of)
                  .orElseGet(() -> QuarkusSecurityIdentity.builder().setAnonymous(true).build()));
    }
  }
}
