package org.tabularium.web;

import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Objects;
import org.eclipse.microprofile.config.Config;
import org.tabularium.exchange.citing.Site;

/** The archive's public address, and whom to write to about it. */
@Singleton
public class Sites {
  public static final String BASE_URL = "tabularium.base-url";
  public static final String ADMIN_EMAIL = "tabularium.admin-email";

  @Inject Config config;

  public Site of(HttpServerRequest request) {
    return config
        .getOptionalValue(BASE_URL, String.class)
        .map(Site::at)
        .orElseGet(
            () ->
                new Site(
                    request.scheme() + "://" + Objects.toString(request.authority(), "localhost"),
                    false));
  }

  /** OAI-PMH demands one, so without it an address is given that cannot be anyone's. */
  String adminEmail() {
    return config.getOptionalValue(ADMIN_EMAIL, String.class).orElse("nobody@tabularium.invalid");
  }
}
