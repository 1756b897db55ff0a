package org.tabularium.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.elytron.security.common.BcryptUtil;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabularium.storage.Sql;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Makes and changes accounts. */
@ApplicationScoped
@Transactional
public class Accounts {
  private static final int SHORTEST_PASSWORD = 8;

  /** Bcrypt reads no further. */
  private static final int LONGEST_PASSWORD_BYTES = 72;

  @Inject Sql sql;

  public static void checkName(String name) {
    if (!isName(name)) {
      throw new Refusal(
          "A name has 1 to 60 letters, digits, spaces, dots, hyphens, underscores or @, and begins"
              + " with a letter or digit.");
    }
  }

  public static void checkPassword(String password) {
    if (password.length() < SHORTEST_PASSWORD
        || password.getBytes(UTF_8).length > LONGEST_PASSWORD_BYTES) {
      throw new Refusal(
          "A password needs at least "
              + SHORTEST_PASSWORD
              + " characters, and at most "
              + LONGEST_PASSWORD_BYTES
              + " bytes.");
    }
  }

  public static String checkRole(String role) {
    if (!role.equals(Account.CURATOR) && !role.equals(Account.ADMIN)) {
      throw new Refusal("A role is curator or admin, not " + Words.quoted(role) + ".");
    }
    return role;
  }

  public List<Account> all() {
    return Account.list("order by name");
  }

  public boolean any() {
    return Account.count() > 0;
  }

  /** Whatever the case of its name. */
  public Optional<Account> find(String name) {
    return isName(name)
        ? Account.<Account>find("lower(name) = lower(?1)", name).firstResultOptional()
        : Optional.empty();
  }

  public void add(String name, String role, String password) {
    checkName(name);
    checkRole(role);
    checkPassword(password);
    lock();
    if (find(name).isPresent()) {
      throw new Refusal("There is already an account called " + Words.quoted(name) + ".");
    }
    var account = new Account();
    account.name = name;
    account.role = role;
    account.passwordHash = BcryptUtil.bcryptHash(password);
    account.persist();
  }

  /** Also ends the account's sessions. */
  public void setPassword(String name, String password) {
    checkPassword(password);
    Account account = held(name);
    account.passwordHash = BcryptUtil.bcryptHash(password);
    LoginSession.delete("account", account.name);
  }

  /** {@code password} is null where it is to stay. */
  public void change(String name, String role, boolean disabled, @Nullable String password) {
    checkRole(role);
    lock();
    Account account = held(name);
    boolean wasAdmin = account.role.equals(Account.ADMIN) && !account.disabled;
    account.role = role;
    account.disabled = disabled;
    if (wasAdmin && Account.count("role = ?1 and not disabled", Account.ADMIN) == 0) {
      throw new Refusal(account.name + " is the only admin. Make another first.");
    }
    if (password != null) {
      setPassword(name, password);
    }
    if (disabled) {
      LoginSession.delete("account", account.name);
    }
  }

  private Account held(String name) {
    return find(name)
        .orElseThrow(() -> new Refusal("There is no account called " + Words.quoted(name) + "."));
  }

  private static boolean isName(String name) {
    return name.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@-]{0,59}(?<! )");
  }

  private void lock() {
    sql.execute("lock table account in share row exclusive mode");
  }
}
