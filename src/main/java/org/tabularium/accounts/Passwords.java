package org.tabularium.accounts;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.quarkus.elytron.security.common.BcryptUtil;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.lang3.ThreadUtils;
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
  private final Map<String, String> proven = new ConcurrentHashMap<>();

  private final LoadingCache<List<String>, Object> locks =
      Caffeine.newBuilder().weakValues().build(nameAndAddress -> new Object());

  private volatile long nanosecondsToHash;

  public Optional<Account> check(String name, String password, String address) {
    Optional<Account> account = accounts.find(name).filter(found -> !found.disabled);
    String counted = Sha256.of(name.toLowerCase(Locale.ROOT));
    // A script's requests take turns here, or those still being checked would count against it.
    synchronized (locks.get(List.of(counted, address))) {
      // It counts as failed until it succeeds, so that guesses sent together cannot outrun the
      // count.
      if (!throttle.admits(counted, address)) {
        throw new Barred();
      }
      if (account.isPresent() && matches(password, account.get().passwordHash)) {
        throttle.succeeded(counted, address);
        return account;
      }
    }
    if (account.isEmpty()) {
      takeAsLongAsAHash();
    }
    return Optional.empty();
  }

  private boolean matches(String password, String hash) {
    String digest = Sha256.of(salt + password);
    if (!digest.equals(proven.get(hash)) && !timed(() -> BcryptUtil.matches(password, hash))) {
      return false;
    }
    proven.put(hash, digest);
    return true;
  }

  /** An unknown name takes as long to refuse as a known one, but takes no processor. */
  private void takeAsLongAsAHash() {
    if (nanosecondsToHash == 0) {
      timed(() -> BcryptUtil.bcryptHash(salt));
    } else {
      ThreadUtils.sleepQuietly(Duration.ofNanos(nanosecondsToHash));
    }
  }

  private <T> T timed(Supplier<T> hashing) {
    long start = System.nanoTime();
    T result = hashing.get();
    nanosecondsToHash = System.nanoTime() - start;
    return result;
  }
}
