package org.tabularium.rules.format;

import java.util.List;

/** A question that the evidence leaves open. The first answer is the default. */
public record Option(String name, String question, List<Answer> answers, int line) {
  /** One value of an option, and what speaks for or against it. */
  public record Answer(String value, String evidence) {}

  public List<String> values() {
    return answers.stream().map(Answer::value).toList();
  }

  public String defaultValue() {
    return answers.get(0).value();
  }
}
