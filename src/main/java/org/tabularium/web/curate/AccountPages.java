package org.tabularium.web.curate;

import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.tabularium.accounts.Account;
import org.tabularium.accounts.Accounts;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.text.Refusal;
import org.tabularium.web.News;

/** An admin's list of accounts. */
@Path("/curate")
@RolesAllowed(Account.ADMIN)
@Produces(MediaType.TEXT_HTML)
@Once
public class AccountPages {
  @Inject Accounts accounts;

  @GET
  @Path("accounts")
  public TemplateInstance list() {
    return Templates.accounts(accounts.all(), FormValues.NOTHING, null);
  }

  /** With {@code account} it changes one, and with {@code name} it adds one. */
  @POST
  @Path("accounts")
  public Response save(@Context PostedForm posted) {
    FormValues typed = posted.typed();
    String account = typed.lineOrNull("account");
    String password = typed.raw("password");
    try {
      if (account == null) {
        accounts.add(typed.line("name"), typed.line("role"), password);
      } else {
        accounts.change(
            account,
            typed.line("role"),
            !typed.line("disabled").isEmpty(),
            password.isEmpty() ? null : password);
      }
      return new News(account == null ? "Added the account." : "Saved the account.", 0)
          .leadingTo("/curate/accounts");
    } catch (Refusal refused) {
      return Templates.refusing(
          refused, Templates.accounts(accounts.all(), typed, refused.reason()));
    }
  }
}
