package org.tabularium.accounts;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import org.tabularium.text.Sha256;

/** Sessions are in the database, so that every server knows them and any can be ended at once. */
@ApplicationScoped
@Transactional
public class Sessions {
  public static final Duration LIFETIME = Duration.ofDays(14);

  private static final int TOKEN_BYTES = 32;

  private final SecureRandom random = new SecureRandom();

  /** Returns the token for the browser to keep. */
  public String open(String account) {
    LoginSession.delete("expiresAt < ?1", Instant.now());
    byte[] secret = new byte[TOKEN_BYTES];
    random.nextBytes(secret);
    String token = HexFormat.of().formatHex(secret);
    var session = new LoginSession();
    session.tokenSha256 = Sha256.of(token);
    session.account = account;
    session.expiresAt = Instant.now().plus(LIFETIME);
    session.persist();
    return token;
  }

  public Optional<Account> holderOf(String token) {
    return Account.<Account>find(
            "not disabled and name = (select s.account from LoginSession s where s.tokenSha256 = ?1"
                + " and s.expiresAt > ?2)",
            Sha256.of(token),
            Instant.now())
        .firstResultOptional();
  }

  public void close(String token) {
    LoginSession.deleteById(Sha256.of(token));
  }
}
