package org.tabularium.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabularium.exchange.citing.Site;
import org.tabularium.storage.Home;
import picocli.CommandLine.Option;

/** The archive's public address. */
final class SiteOption {
  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description =
          "The public address that lasting links begin with. Default: TABULARIUM_BASE_URL.")
  private @Nullable String url;

  Optional<Site> site() {
    return Optional.ofNullable(url)
        .or(() -> Home.setting(System.getenv(), Site.VARIABLE))
        .map(Site::at);
  }
}
