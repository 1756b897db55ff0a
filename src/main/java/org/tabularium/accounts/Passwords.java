package org.tabularium.accounts;

import io.quarkus.elytron.security.common.BcryptUtil;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;

/** Checks a name and password, for the login form and for HTTP Basic alike. */
@Singleton
public class Passwords {
  /** Too many logins have failed. */
  public static final class Barred extends Refusal {
    public static final long SECONDS = Throttle.WINDOW.toSeconds();

    private Barred() {
      super(
          "Too many logins have failed. Try again in " + Throttle.WINDOW.toMinutes() + " minutes.");
    }
  }

  @Inject Accounts accounts;
  private final Throttle throttle = new Throttle(InstantSource.system());
  private final String salt = UUID.randomUUID().toString();

  /**
   * By hash, a quick digest of the password that matched it. A script sends one with every request.
   */
  private final Map<String, String> proven = new HashMap<>();

  public Optional<Account> check(String name, String password, String address) {
    Optional<Account> account = accounts.find(name).filter(found -> !found.disabled);
    return judge(Sha256.of(name.toLowerCase(Locale.ROOT)), account, password, address)
        ? account
        : Optional.empty();
  }

  /** One at a time, so that guesses sent together cannot outrun the count. */
  private synchronized boolean judge(
      String name, Optional<Account> account, String password, String address) {
    if (throttle.bars(name, address)) {
      throw new Barred();
    }
    if (account.isEmpty()) {
      // An unknown name takes as long to refuse as a known one.
      BcryptUtil.bcryptHash(salt);
    } else if (matches(password, account.get().passwordHash)) {
      throttle.succeeded(name, address);
      return true;
    }
    throttle.failed(name, address);
    return false;
  }

  private boolean matches(String password, String hash) {
    String digest = Sha256.of(salt + password);
    if (!digest.equals(proven.get(hash)) && !BcryptUtil.matches(password, hash)) {
      return false;
    }
    proven.put(hash, digest);
    return true;
  }
}
