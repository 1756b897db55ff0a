package org.tabularium.cli;

import io.quarkus.runtime.Quarkus;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.channels.FileChannel;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tabularium.storage.Home;
import org.tabularium.storage.Ports;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Sites;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Run the archive, and print the address to open.")
final class ServeCommand extends Subcommand implements Callable<Integer> {
  private static final int HIGHEST_PORT = 65_535;

  @Mixin private HomeOptions homeOptions;
  @Mixin private SiteOption siteOption;

  @Option(
      names = "--admin-email",
      paramLabel = "ADDRESS",
      description = "Whom harvesters should write to. Default: TABULARIUM_ADMIN_EMAIL.")
  private @Nullable String adminEmail;

  @Option(
      names = "--port",
      description = "The port to listen on; 0 picks a free one. Default: ${DEFAULT-VALUE}.")
  private int port = 8080;

  @Option(
      names = "--host",
      description = "The address to listen on. Default: ${DEFAULT-VALUE}, this computer only.")
  private String host = "127.0.0.1";

  @Option(
      names = "--proxy",
      paramLabel = "ADDRESS",
      description = "The IP address of a TLS proxy, whose X-Forwarded headers are then believed.")
  private @Nullable String proxy;

  @Override
  public Integer call() throws IOException {
    requireRange("--port", port, 0, HIGHEST_PORT);
    int free = freePort();
    Map<String, String> settings =
        new HashMap<>(Map.of("quarkus.http.host", host, "quarkus.http.port", String.valueOf(free)));
    fromFlags(siteOption::site).ifPresent(site -> settings.put(Sites.BASE_URL, site.base()));
    Optional.ofNullable(adminEmail).ifPresent(address -> settings.put(Sites.ADMIN_EMAIL, address));
    if (proxy != null) {
      if (!proxy.matches("[0-9a-fA-F.:]{2,45}(?:/\\d{1,3})?") || !proxy.matches(".*[.:].*")) {
        throw wrongUsage("--proxy takes an IP address or range, such as 127.0.0.1 or 10.0.0.0/8");
      }
      settings.put("quarkus.http.proxy.proxy-address-forwarding", "true");
      settings.put(
          "quarkus.http.proxy.trusted-proxies",
          proxy.contains(":") && !proxy.contains("/") ? "[" + proxy + "]" : proxy);
    }
    Home home = homeOptions.open();
    try (FileChannel unused = home.claimForServer()) {
      err().println("Opening the archive in " + home.folder());
      return Archive.run(
          home,
          homeOptions,
          settings,
          archive -> {
            if (!archive.accounts.any()) {
              err()
                  .println(
                      "There is no account yet, so nobody can edit. Make the first with: tabularium"
                          + " user add NAME --role admin");
            }
            out().println("Tabularium is ready at http://" + hostInUrl() + ":" + free + "/");
            Quarkus.waitForExit();
            return DONE;
          });
    }
  }

  /** Tried before anything is started, so that a port in use costs one line and no wait. */
  private int freePort() throws IOException {
    try {
      return Ports.probe(InetAddress.getAllByName(host)[0], port);
    } catch (UnknownHostException e) {
      throw new Refusal(
          "The host " + Words.quoted(host) + " is not known. Choose another with --host.", e);
    } catch (BindException e) {
      throw new Refusal(
          String.valueOf(e.getMessage()).contains("in use")
              ? "Port " + port + " is already in use on " + host + ". Choose another with --port."
              : "Cannot listen on " + host + ", port " + port + ": " + FileErrors.describe(e) + ".",
          e);
    }
  }

  private String hostInUrl() {
    if (host.equals("0.0.0.0") || host.equals("::")) {
      return "localhost";
    }
    return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
  }
}
