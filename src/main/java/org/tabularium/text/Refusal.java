package org.tabularium.text;

/** A request that cannot be met. The message is for the user, and names the cause. */
public class Refusal extends RuntimeException {
  public Refusal(String reason) {
    super(reason);
  }

  public Refusal(String reason, Throwable cause) {
    super(reason, cause);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
