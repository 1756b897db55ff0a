package org.tabularium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;

/** Somebody with a browser that runs no scripts. */
public final class Visitor {
  public static final String PASSWORD = "correct horse battery";

  private final Connection session =
      Jsoup.newSession()
          .ignoreHttpErrors(true)
          .ignoreContentType(true)
          .maxBodySize(0)
          .timeout(120_000);
  private final String site;
  private String name;

  public Visitor(String site) {
    this.site = site;
  }

  /** At the server of a Quarkus test. */
  public Visitor() {
    this("http://localhost:" + io.restassured.RestAssured.port);
  }

  /**
   * How many records a search finds. REST Assured compiles a script for each answer, which is slow
   * in a loop.
   */
  public static int totalAt(String url) {
    try {
      return new ObjectMapper()
          .readTree(Jsoup.connect(url).ignoreContentType(true).maxBodySize(0).execute().body())
          .get("total")
          .asInt();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Visitor signedInAs(String name) {
    assertThat(open("/login").set("name", name).set("password", PASSWORD).send().path())
        .isEqualTo("/curate");
    this.name = name;
    return this;
  }

  public Shown open(String path) {
    return Shown.of(session.newRequest(site + path));
  }

  /** Calls the API, with a password if signed in. {@code json} is null for no body. */
  public Shown call(String method, String path, String json) {
    Connection request = session.newRequest(site + path).method(Connection.Method.valueOf(method));
    if (name != null) {
      request.header(
          "Authorization",
          "Basic " + Base64.getEncoder().encodeToString((name + ":" + PASSWORD).getBytes(UTF_8)));
    }
    return Shown.of(
        json == null
            ? request
            : request.header("Content-Type", "application/json").requestBody(json));
  }

  /**
   * Fills in a form from names and values in turn, and expects it to be saved. Returns the page's
   * path.
   */
  public String save(String form, String... namesAndValues) {
    Shown page = open("/curate" + form).set("reason", "A test");
    for (int i = 0; i < namesAndValues.length; i += 2) {
      page.set(namesAndValues[i], namesAndValues[i + 1]);
    }
    Shown saved = page.send();
    assertThat(saved.status()).as(saved.text(".trouble, .error, .notice, .lead")).isEqualTo(200);
    return saved.path();
  }

  /** Opens a page again for as long as it asks to be refreshed. */
  public Shown awaited(Shown page) {
    Shown shown = page;
    while (shown.response().hasHeader("Refresh")) {
      assertThat(shown.page().select("progress")).hasSize(1);
      LockSupport.parkNanos(50_000_000);
      shown = open(shown.path());
    }
    return shown;
  }

  /** A page, whose last form can be filled in and sent. */
  public record Shown(Connection.Response response, Document page) {
    static Shown of(Connection request) {
      try {
        Connection.Response response = request.execute().readFully();
        return new Shown(
            response,
            String.valueOf(response.contentType()).contains("html")
                ? response.parse()
                : new Document(""));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    public int status() {
      return response.statusCode();
    }

    public String path() {
      return response.url().getFile();
    }

    public String text(String selector) {
      return page.select(selector).text();
    }

    public String value(String name) {
      return page.select("main [name=" + name + "]").val();
    }

    /** Sets the first control of that name in the last form that has one. */
    public Shown set(String name, String value) {
      return set(
          page.select("main form:has([name=" + name + "])")
              .last()
              .expectFirst("[name=" + name + "]"),
          value);
    }

    /** Sets the control of that name in a list's row. -1 is the blank row at its end. */
    public Shown set(String name, int row, String value) {
      List<Element> controls = page.select("main [name=" + name + "]");
      return set(controls.get(row < 0 ? controls.size() + row : row), value);
    }

    /** Of a list's rows that are filled in. */
    public List<String> values(String name) {
      return page.select("main [name=" + name + "]").stream()
          .map(Element::val)
          .filter(value -> !value.isEmpty())
          .toList();
    }

    public Shown tick(String selector) {
      page.expectFirst(selector).attr("checked", true);
      return this;
    }

    public Shown set(Element control, String value) {
      if (control.is("select")) {
        control
            .select("option")
            .forEach(option -> option.attr("selected", option.val().equals(value)));
      } else {
        control.val(value).attr("checked", control.is("[type=checkbox]"));
      }
      return this;
    }

    public Shown send() {
      return Shown.of(submission(form()));
    }

    public Shown send(String formSelector) {
      return Shown.of(submission(page.expectForm(formSelector)));
    }

    public Shown press(String button) {
      Element pressed = page.expectFirst("button[name=" + button + "]");
      if (pressed.hasAttr("formaction")) {
        pressed.closest("form").attr("action", pressed.attr("formaction"));
      }
      return Shown.of(
          submission((FormElement) pressed.closest("form")).data(button, pressed.val()));
    }

    public Shown upload(String fileName, byte[] content) {
      return Shown.of(submission(form()).data("file", fileName, new ByteArrayInputStream(content)));
    }

    private FormElement form() {
      return (FormElement) page.select("main form").last();
    }

    private static Connection submission(FormElement form) {
      form.select("button").forEach(button -> button.attr("disabled", true));
      form.select("[type=file]").remove();
      Connection request = form.submit();
      request.request().removeHeader("Content-Type");
      return request;
    }
  }
}
