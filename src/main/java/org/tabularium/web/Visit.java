package org.tabularium.web;

import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpMethod;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.exchange.citing.Site;
import org.tabularium.search.index.SearchIndex;

/** Who is asking. Templates know it as {@code inject:visit}. */
@Named
@RequestScoped
public class Visit {
  @Inject SearchIndex index;
  @Inject Sites sites;
  @Inject CurrentVertxRequest request;
  private @Nullable SecurityIdentity identity;
  private String token = "";

  public void identify(SecurityIdentity identity, String token) {
    this.identity = identity;
    this.token = token;
  }

  public boolean isCurator() {
    return identity != null && identity.hasRole(Account.CURATOR);
  }

  public boolean isAdmin() {
    return identity != null && identity.hasRole(Account.ADMIN);
  }

  public String name() {
    return identity == null || identity.isAnonymous() ? "" : identity.getPrincipal().getName();
  }

  /** What a form must send back, to show that it is this site's. */
  public String token() {
    return token;
  }

  /** Tells this showing of a form from every other, so that it acts once. */
  public String once() {
    return UUID.randomUUID().toString();
  }

  /** What the last form did. It is told once. */
  public @Nullable News news() {
    Cookie carried = request.getCurrent().request().getCookie(News.COOKIE);
    if (carried == null || !isCurator()) {
      return null;
    }
    request
        .getCurrent()
        .response()
        .addCookie(Cookie.cookie(News.COOKIE, "").setPath("/").setMaxAge(0));
    return News.in(carried.getValue()).orElse(null);
  }

  /** Whether the page answers a form, and so shows what was typed. */
  public boolean isAnswer() {
    return request.getCurrent().request().method().equals(HttpMethod.POST);
  }

  public Site site() {
    return sites.of(request.getCurrent().request());
  }

  public boolean isDatabaseDown() {
    return index.isCutOff();
  }
}
