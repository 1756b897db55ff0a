package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.HttpMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.Visitor;
import org.tabularium.accounts.Account;

@QuarkusTest
class AccessTest extends Curating {
  private static final Set<String> OPEN_TO_ALL = Set.of("POST /login");

  @Test
  void everyRouteThatWritesNeedsARole() {
    List<String> guarded = new ArrayList<>();
    for (JavaMethod method :
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("org.tabularium.web")
                .stream()
                .flatMap(type -> type.getMethods().stream())
                .toList()) {
      for (var annotation : method.getAnnotations()) {
        String verb =
            Optional.ofNullable(annotation.getRawType().reflect().getAnnotation(HttpMethod.class))
                .map(HttpMethod::value)
                .orElse(null);
        if (verb == null) {
          continue;
        }
        String path =
            (method.getOwner().getAnnotationOfType(jakarta.ws.rs.Path.class).value()
                    + "/"
                    + method
                        .tryGetAnnotationOfType(jakarta.ws.rs.Path.class)
                        .map(jakarta.ws.rs.Path::value)
                        .orElse(""))
                .replaceAll("\\{kind:(\\w+)[^}]*}", "$1")
                .replaceAll("\\{number:.*", "1")
                .replaceAll("\\{\\w+}", "x")
                .replaceAll("/+", "/")
                .replaceFirst("/$", "");
        String route = verb + " " + path;
        if ((!verb.equals("GET") && !OPEN_TO_ALL.contains(route)) || path.startsWith("/curate")) {
          assertThat(
                  method.isAnnotatedWith(RolesAllowed.class)
                      || method.getOwner().isAnnotatedWith(RolesAllowed.class))
              .as(route)
              .isTrue();
          assertThat(
                  given()
                      .redirects()
                      .follow(false)
                      .contentType("application/json")
                      .request(verb, path)
                      .statusCode())
              .as(route)
              .isEqualTo(verb.equals("GET") ? 303 : 401);
          guarded.add(route);
        }
      }
    }
    assertThat(guarded)
        .contains("PUT /api/v1/evidence/x", "POST /curate/evidence/x/scans", "POST /logout");
  }

  @Test
  void signingInLeadsBackToThePageThatAskedForItAndNeverToAnotherSite() {
    assertThat(
            new Visitor()
                .open("/curate/problems")
                .set("name", "BO")
                .set("password", Visitor.PASSWORD)
                .send()
                .path())
        .isEqualTo("/curate/problems");
    assertThat(
            new Visitor()
                .open("/login?next=//localhost/x")
                .set("name", "bo")
                .set("password", Visitor.PASSWORD)
                .send()
                .path())
        .isEqualTo("/curate");
    assertThat(stranger.open("/").response().cookies()).isEmpty();
  }

  @Test
  void aFormWithoutItsTokenIsRefused() {
    for (Visitor.Shown form :
        List.of(
            ada.open("/curate/games").set("name", "Forged"),
            new Visitor().open("/login").set("name", "ada").set("password", Visitor.PASSWORD))) {
      Visitor.Shown refused = form.set("csrf-token", "AAAAAAAAAAAAAAAAAAAAAA").send();
      assertThat(refused.status()).isEqualTo(400);
      assertThat(refused.text(".lead")).contains("did not come from this site");
    }
    assertThat(stranger.open("/games/forged").status()).isEqualTo(404);
  }

  @Test
  void failedLoginsAreLimitedOnPagesAndInTheApiTogether() {
    accounts.add("cy", Account.CURATOR, Visitor.PASSWORD);
    for (int i = 0; i < 5; i++) {
      given()
          .auth()
          .preemptive()
          .basic("cy", "guess")
          .get("/api/v1" + TIGER)
          .then()
          .statusCode(401)
          .contentType("application/problem+json");
    }
    given()
        .auth()
        .preemptive()
        .basic("cy", Visitor.PASSWORD)
        .get("/api/v1" + TIGER)
        .then()
        .statusCode(429)
        .header("Retry-After", "900");
    assertThat(
            new Visitor()
                .open("/login")
                .set("name", "cy")
                .set("password", Visitor.PASSWORD)
                .send()
                .text(".trouble"))
        .startsWith("Too many logins");
    assertThat(json(TIGER).getInt("revision")).isOne();
  }

  @Test
  void onlyAnAdminManagesAccountsAndDisablingOneEndsItsSessions() {
    assertThat(bo.open("/curate/accounts").status()).isEqualTo(403);
    ada.open("/curate/accounts").set("name", "di").set("password", Visitor.PASSWORD).send();
    Visitor di = new Visitor().signedInAs("di");
    Visitor.Shown list = ada.open("/curate/accounts");
    list.set(list.page().expectFirst("[aria-label=di] [name=disabled]"), "on")
        .send("[aria-label=di]");
    assertThat(di.open("/curate").path()).startsWith("/login");
    given()
        .auth()
        .preemptive()
        .basic("di", Visitor.PASSWORD)
        .get("/api/v1" + TIGER)
        .then()
        .statusCode(401);
    assertThat(
            list.set(list.page().expectFirst("[aria-label=ada] [name=role]"), "curator")
                .send("[aria-label=ada]")
                .text(".trouble"))
        .contains("only admin");
  }

  @Test
  void signingOutOrANewPasswordEndsASession() {
    accounts.add("ed", Account.CURATOR, Visitor.PASSWORD);
    Visitor here = new Visitor().signedInAs("ed");
    Visitor there = new Visitor().signedInAs("ed");
    assertThat(
            here.open("/password")
                .set("present", Visitor.PASSWORD)
                .set("password", "another one")
                .set("again", "another one")
                .send()
                .path())
        .isEqualTo("/curate");
    assertThat(there.open("/curate").path()).startsWith("/login");
    here.open("/").send("footer form");
    assertThat(here.open("/curate").path()).startsWith("/login");
  }

  @ParameterizedTest
  @CsvSource({
    "/, 'none'",
    "/play/baghchal, 'none'",
    "/nothing, 'none'",
    "/js/dom.js, 'none'",
    "/embed/baghchal, *"
  })
  void onlyAnEmbeddedBoardMayBeFramed(String path, String ancestors) {
    assertThat(given().get(path).header("Content-Security-Policy"))
        .startsWith("default-src 'none'")
        .doesNotContain("unsafe")
        .endsWith("frame-ancestors " + (ancestors.equals("*") ? "*" : "'none'"));
  }
}
