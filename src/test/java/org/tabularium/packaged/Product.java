package org.tabularium.packaged;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.Visitor;
import org.tabularium.storage.Database;

/** The packaged program, run through its launcher as a user would. */
final class Product implements AutoCloseable {
  static final List<String> CHECKOUT = List.of(Path.of("tabularium").toAbsolutePath().toString());

  static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  /** The zip is run without this, so its classes are verified once. */
  static final String UNVERIFIED =
      " -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -Xmn128m"
          + " -XX:MetaspaceSize=200m";

  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final Pattern READY = Pattern.compile("ready at (http://\\S+)/");

  record Run(int status, String out, String err) {}

  final Process process;
  private final Path out;
  private final Path err;

  Product(Map<String, String> environment, Object... arguments) throws IOException {
    this(CHECKOUT, environment, arguments);
  }

  Product(List<String> launcher, Map<String, String> environment, Object... arguments)
      throws IOException {
    out = Files.createTempFile("tabularium", ".out");
    err = Files.createTempFile("tabularium", ".err");
    var builder =
        new ProcessBuilder(
            Stream.concat(launcher.stream(), Stream.of(arguments)).map(String::valueOf).toList());
    builder.environment().keySet().removeIf(name -> name.startsWith("TABULARIUM_"));

    // These runs are short, so the optimising compiler would only slow them.
    builder
        .environment()
        .put(
            "JAVA_OPTS",
            environment.containsKey("JAVA_OPTS")
                ? ""
                : QUICK + (launcher.equals(CHECKOUT) ? Template.sharedClasses() : ""));
    builder.environment().putAll(environment);
    process =
        builder
            .directory(out.getParent().toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
  }

  static Run run(Object... arguments) throws IOException {
    return run(Map.of(), arguments);
  }

  static Run run(Map<String, String> environment, Object... arguments) throws IOException {
    return new Product(environment, arguments).finish();
  }

  Run finish() throws IOException {
    try (Product unused = this) {
      await("the command to end", () -> !process.isAlive());
      return new Run(process.exitValue(), read(out), read(err));
    }
  }

  static Map<String, String> environmentOf(Database.Login login) {
    return Map.of(
        "TABULARIUM_DB_URL",
        login.url(),
        "TABULARIUM_DB_USER",
        login.user(),
        "TABULARIUM_DB_PASSWORD",
        login.password());
  }

  static Run runUnchecked(Object... arguments) {
    try {
      return run(arguments);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void addAdmin(
      List<String> launcher, String name, Path home, Map<String, String> environment)
      throws IOException {
    try (var adding =
        new Product(
            launcher, environment, "user", "add", name, "--role", "admin", "--home", home)) {
      try (OutputStream typing = adding.process.getOutputStream()) {
        typing.write((Visitor.PASSWORD + "\n").getBytes(UTF_8));
      }
      assertThat(adding.process.onExit().join().exitValue()).as(adding.errors()).isZero();
    }
  }

  static ProcessHandle postmaster(Path home) throws IOException {
    return ProcessHandle.of(
            Long.parseLong(Files.readAllLines(home.resolve("postgres/postmaster.pid")).get(0)))
        .orElseThrow();
  }

  /** With all its children, so that nothing is left to write what it holds in memory. */
  static void killDatabase(Path home) throws IOException {
    ProcessHandle postmaster = postmaster(home);
    Stream.concat(Stream.of(postmaster), postmaster.descendants())
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
  }

  static Product serve(Path home) throws IOException {
    return new Product(Map.of(), "serve", "--home", home, "--port", 0);
  }

  /** Waits until the server prints its address. */
  String address() {
    await("the server to be ready", () -> READY.matcher(read(out)).find() || !process.isAlive());
    return READY
        .matcher(read(out))
        .results()
        .findFirst()
        .orElseThrow(() -> new AssertionError(read(err)))
        .group(1);
  }

  Response write(String verb, String path, Object document) {
    return given()
        .auth()
        .preemptive()
        .basic("ada", Visitor.PASSWORD)
        .contentType("application/json")
        .body(document)
        .request(verb, URI.create(address() + "/api/v1/evidence" + path));
  }

  Response get(String path) {
    return given().get(URI.create(address() + path));
  }

  int total(String query) {
    return Visitor.totalAt(address() + "/api/v1/evidence?" + query);
  }

  String errors() {
    return read(err);
  }

  void kill() {
    process.destroyForcibly().onExit().join();
  }

  static void await(String what, BooleanSupplier condition) {
    for (Instant deadline = Instant.now().plus(PATIENCE);
        !condition.getAsBoolean();
        LockSupport.parkNanos(50_000_000)) {
      assertThat(Instant.now()).as("waiting for %s", what).isBefore(deadline);
    }
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    process.destroy();
    await("the program to stop", () -> !process.isAlive());
    Files.deleteIfExists(out);
    Files.deleteIfExists(err);
  }
}
