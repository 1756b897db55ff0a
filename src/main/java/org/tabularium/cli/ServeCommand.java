package org.tabularium.cli;

import io.quarkus.runtime.Quarkus;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.channels.FileChannel;
import java.util.Map;
import java.util.concurrent.Callable;
import org.tabularium.storage.Home;
import org.tabularium.storage.Ports;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Run the archive, and print the address to open.")
final class ServeCommand implements Callable<Integer> {
  private static final int HIGHEST_PORT = 65_535;

  @Spec private CommandLine.Model.CommandSpec command;
  @Mixin private HomeOptions homeOptions;

  @Option(
      names = "--port",
      description = "The port to listen on; 0 picks a free one. Default: ${DEFAULT-VALUE}.")
  private int port = 8080;

  @Option(
      names = "--host",
      description = "The address to listen on. Default: ${DEFAULT-VALUE}, this computer only.")
  private String host = "127.0.0.1";

  @Override
  public Integer call() throws IOException {
    Main.requireRange(command, "--port", port, 0, HIGHEST_PORT);
    int free = freePort();
    Home home = homeOptions.open();
    try (FileChannel unused = home.claimForServer()) {
      command.commandLine().getErr().println("Opening the archive in " + home.folder());
      return Archive.run(
          home,
          homeOptions,
          Map.of("quarkus.http.host", host, "quarkus.http.port", String.valueOf(free)),
          archive -> {
            command
                .commandLine()
                .getOut()
                .println("Tabularium is ready at http://" + hostInUrl() + ":" + free + "/");
            Quarkus.waitForExit();
            return Main.DONE;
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
