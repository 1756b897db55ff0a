package org.tabularium.accounts;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.Set;

/**
 * Someone who may edit. An account is disabled and never deleted, so a name in the history stays
 * one person's.
 */
@Entity
public class Account extends PanacheEntityBase {
  public static final String CURATOR = "curator";

  /** A curator who also manages accounts. */
  public static final String ADMIN = "admin";

  @Id public String name;
  public String role;
  public boolean disabled;
  String passwordHash;

  public Set<String> roles() {
    return role.equals(ADMIN) ? Set.of(CURATOR, ADMIN) : Set.of(CURATOR);
  }
}
