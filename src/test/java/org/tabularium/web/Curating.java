package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.tabularium.Sandbox;
import org.tabularium.Visitor;
import org.tabularium.accounts.Account;
import org.tabularium.accounts.Accounts;

/** A test in which two curators change the archive, which is new again for the next test class. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Curating {
  static final String TIGER = "/evidence/DLP.Evidence.1800";

  @Inject Sandbox sandbox;
  @Inject Accounts accounts;

  Visitor ada;
  Visitor bo;
  Visitor stranger;

  @BeforeEach
  void signIn() {
    if (ada == null) {
      accounts.add("ada", Account.ADMIN, Visitor.PASSWORD);
      accounts.add("bo", Account.CURATOR, Visitor.PASSWORD);
      ada = new Visitor().signedInAs("ada");
      bo = new Visitor().signedInAs("bo");
      stranger = new Visitor();
    }
  }

  @AfterAll
  void reset() {
    sandbox.reset();
  }

  /**
   * Fills in a form from names and values in turn, and expects it to be saved. Returns the page's
   * path.
   */
  String save(String form, String... namesAndValues) {
    Visitor.Shown page = ada.open("/curate" + form).set("reason", "A test");
    for (int i = 0; i < namesAndValues.length; i += 2) {
      page.set(namesAndValues[i], namesAndValues[i + 1]);
    }
    Visitor.Shown saved = page.send();
    assertThat(saved.status()).as(saved.text(".trouble, .error, .notice, .lead")).isEqualTo(200);
    return saved.path();
  }

  static io.restassured.specification.RequestSpecification api() {
    return given()
        .auth()
        .preemptive()
        .basic("bo", Visitor.PASSWORD)
        .contentType("application/json");
  }

  static JsonPath json(String path) {
    return api().get("/api/v1" + path).then().statusCode(200).extract().jsonPath();
  }
}
