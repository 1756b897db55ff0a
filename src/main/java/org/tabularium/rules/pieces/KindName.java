package org.tabularium.rules.pieces;

import java.util.List;
import org.tabularium.rules.Figure;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;

/** What a kind of piece is called, and its picture. A side's only kind may have an empty id. */
record KindName(String id, String one, String many, Figure.Symbol symbol) {
  static final int MOST_KINDS = 16;

  /** The first is the side's ordinary kind. */
  static List<KindName> read(Statements statements, int side, Side player) {
    return statements.read(
        Mechanism.KINDS,
        side,
        KindName::readAll,
        List.of(new KindName("", player.piece(), player.pieces(), Figure.Symbol.PLAIN)));
  }

  private static List<KindName> readAll(Node kinds) {
    if (kinds.entries().isEmpty() || kinds.entries().size() > MOST_KINDS) {
      throw kinds.mistake("a side has from 1 to " + MOST_KINDS + " kinds of piece");
    }
    return kinds.entries().entrySet().stream()
        .map(entry -> readOne(entry.getKey(), entry.getValue()))
        .toList();
  }

  private static KindName readOne(String id, Node value) {
    if (!id.matches("[a-z][a-z0-9-]{0,29}") || id.matches("(.*-)?(trapped|forfeit)")) {
      throw value.mistake(
          "a kind needs a short name in small letters and hyphens, that does not end in"
              + " \"trapped\" or \"forfeit\"");
    }
    String one = id.replace('-', ' ');
    if (!value.isMapping()) {
      return new KindName(id, one, one + "s", value.choice(Figure.Symbol.class));
    }
    one = value.only("symbol", "piece", "pieces").find("piece").map(Node::text).orElse(one);
    return new KindName(
        id,
        one,
        value.find("pieces").map(Node::text).orElse(one + "s"),
        value.get("symbol").choice(Figure.Symbol.class));
  }

  String count(int number) {
    return number + " " + (number == 1 ? one : many);
  }
}
