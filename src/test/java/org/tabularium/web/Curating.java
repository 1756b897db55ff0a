package org.tabularium.web;

import static io.restassured.RestAssured.given;

import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.tabularium.Sandbox;
import org.tabularium.Visitor;
import org.tabularium.accounts.Account;
import org.tabularium.accounts.Accounts;

/**
 * A test in which two curators change the archive, which is new again for the next test class. They
 * stay signed in.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Curating {
  static final String TIGER = "/evidence/DLP.Evidence.1800";

  @Inject Sandbox sandbox;
  @Inject Accounts accounts;

  static Visitor ada;
  static Visitor bo;
  static Visitor stranger;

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

  String save(String form, String... namesAndValues) {
    return ada.save(form, namesAndValues);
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
