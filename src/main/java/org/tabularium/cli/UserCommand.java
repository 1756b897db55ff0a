package org.tabularium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import org.tabularium.accounts.Account;
import org.tabularium.accounts.Accounts;
import org.tabularium.text.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "user", description = "Manage the accounts that may edit.")
final class UserCommand extends Subcommand {
  @Command(
      name = "add",
      description = "Make an account. Asks for its password, or reads it from standard input.")
  int add(
      @Parameters(paramLabel = "NAME") String name,
      @Option(
              names = "--role",
              required = true,
              paramLabel = "curator|admin",
              description = "A curator edits. An admin also manages accounts.")
          String role,
      @Mixin HomeOptions homeOptions)
      throws IOException {
    fromFlags(() -> Accounts.checkRole(role));
    Accounts.checkName(name);
    String password = password();
    return Archive.run(
        homeOptions,
        archive -> {
          archive.accounts.add(name, role, password);
          return done("Added the " + role + " " + name + ". Sign in at /login.");
        });
  }

  @Command(name = "password", description = "Give an account a new password, and end its sessions.")
  int password(@Parameters(paramLabel = "NAME") String name, @Mixin HomeOptions homeOptions)
      throws IOException {
    homeOptions.requireArchive();
    String password = password();
    return Archive.run(
        homeOptions,
        archive -> {
          archive.accounts.setPassword(name, password);
          return done("Changed the password of " + name + ".");
        });
  }

  @Command(name = "list", description = "List the accounts.")
  int list(@Mixin HomeOptions homeOptions) throws IOException {
    homeOptions.requireArchive();
    return Archive.run(
        homeOptions,
        archive -> {
          for (Account account : archive.accounts.all()) {
            out()
                .println(
                    account.name + "\t" + account.role + (account.disabled ? "\tdisabled" : ""));
          }
          return DONE;
        });
  }

  @SuppressWarnings(
      "SystemConsoleNull") // Where a console is no terminal, it gives no password, or reads the
  // pipe.
  private static String password() throws IOException {
    Console console = System.console();
    String password;
    if (console == null) {
      password =
          requireNonNullElse(
              new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine(), "");
    } else {
      password = ask(console, "Password: ");
      if (!password.equals(ask(console, "The same again: "))) {
        throw new Refusal("The two passwords differ.");
      }
    }
    Accounts.checkPassword(password);
    return password;
  }

  private static String ask(Console console, String prompt) {
    return new String(requireNonNullElse(console.readPassword(prompt), new char[0]));
  }
}
