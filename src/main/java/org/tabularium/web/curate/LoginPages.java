package org.tabularium.web.curate;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.CookieParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.NewCookie;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.accounts.Accounts;
import org.tabularium.accounts.Passwords;
import org.tabularium.accounts.Sessions;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.text.Refusal;
import org.tabularium.web.Errors;
import org.tabularium.web.Visit;
import org.tabularium.web.security.Authentication;
import org.tabularium.web.security.Identities;

/** Signing in and out, and a curator's own password. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@Once
public class LoginPages {
  @Inject Accounts accounts;
  @Inject Passwords passwords;
  @Inject Sessions sessions;
  @Inject Visit visit;

  @GET
  @Path("login")
  public TemplateInstance form(@RestQuery @Nullable String next) {
    return Templates.login("", requireNonNullElse(next, ""), accounts.any(), null);
  }

  @POST
  @Path("login")
  @PermitAll
  public Response signIn(@Context PostedForm posted, RoutingContext request) {
    FormValues typed = posted.typed();
    String next = typed.line("next");
    try {
      Account account =
          check(
              typed.line("name"),
              typed.raw("password"),
              request,
              "The name or the password is wrong.");
      // Only a path on this site, so that a link cannot send a curator on to another.
      return signedIn(
          next.matches("/(?!/)[\\w/.?=&%~,:+-]*") ? next : "/curate", account.name, request);
    } catch (Refusal refused) {
      return Templates.refusing(
          refused, Templates.login(typed.line("name"), next, accounts.any(), refused.reason()));
    }
  }

  @POST
  @Path("logout")
  @RolesAllowed(Account.CURATOR)
  public Response signOut(
      @CookieParam(Authentication.SESSION_COOKIE) String session, RoutingContext request) {
    sessions.close(session);
    return Errors.seeOther("/").cookie(cookie("", Duration.ZERO, request)).build();
  }

  @GET
  @Path("password")
  @RolesAllowed(Account.CURATOR)
  public TemplateInstance password() {
    return Templates.password(null);
  }

  @POST
  @Path("password")
  @RolesAllowed(Account.CURATOR)
  public Response changePassword(@Context PostedForm posted, RoutingContext request) {
    FormValues typed = posted.typed();
    try {
      check(visit.name(), typed.raw("present"), request, "The present password is wrong.");
      if (!typed.raw("password").equals(typed.raw("again"))) {
        throw new Refusal("The two new passwords differ.");
      }
      accounts.setPassword(visit.name(), typed.raw("password"));
      return signedIn("/curate", visit.name(), request);
    } catch (Refusal refused) {
      return Templates.refusing(refused, Templates.password(refused.reason()));
    }
  }

  private Account check(String name, String password, RoutingContext request, String complaint) {
    return passwords
        .check(name, password, Identities.addressOf(request))
        .orElseThrow(() -> new Refusal(complaint));
  }

  private Response signedIn(String next, String account, RoutingContext request) {
    return Errors.seeOther(next)
        .cookie(cookie(sessions.open(account), Sessions.LIFETIME, request))
        .build();
  }

  private static NewCookie cookie(String token, Duration lifetime, RoutingContext request) {
    return new NewCookie.Builder(Authentication.SESSION_COOKIE)
        .value(token)
        .path("/")
        .maxAge((int) lifetime.toSeconds())
        .httpOnly(true)
        .sameSite(NewCookie.SameSite.LAX)
        .secure(request.request().isSSL())
        .build();
  }
}
