package org.tabularium.exchange.oai;

/** One of the protocol's error conditions. */
final class OaiError extends RuntimeException {
  final String code;

  OaiError(String code, String message) {
    super(message, null, false, false);
    this.code = code;
  }
}
