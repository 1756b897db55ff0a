package org.tabularium.accounts;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** A browser that is signed in. Only a hash of its token is kept. */
@Entity
public class LoginSession extends PanacheEntityBase {
  @Id
  @Column(name = "token_sha256")
  String tokenSha256;

  String account;
  Instant expiresAt;
}
