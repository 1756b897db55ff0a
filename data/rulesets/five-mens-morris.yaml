format: 1
id: five-mens-morris
version: 1
name: Five Men's Morris (Murray's reconstruction)
evidence: DLP.Evidence.766
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 42-43."
caveat: The record gives only the game's name. The board and the rules are Murray's, as the Digital Ludeme Project reports them.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  protect:
    question: Is a piece in a mill safe?
    values:
      none: The written rules let a mill take an enemy piece, and make no exception.
      lines-unless-all: While another can be taken, as in Nine Men's Morris.
  blocked:
    question: What happens to a side that cannot move?
    values:
      passes: The written rules name only one way to lose, so play goes on.
      loses: The written rules are silent, and this is the usual rule of morris today.

clauses:
  - text: The board is two squares, one inside the other, joined in the middle of each side.
    basis: reported
    board:
      - concentric: {outer: a1 e1 e5 a5, inner: b2 d2 d4 b4, figures: 2, spokes: midpoints}

  - text: Each side has five pieces. The players take turns to set one down on any empty point.
    basis: inferred
    because: >-
      Hyde says that the kinds of morris are named for their number of pieces, and lists one of five. That each side has so
      many, and how they are placed, is from the written rules.
    quotes:
      - content: {length: 50, hash: 1bf57e4f972b9566}
      - content: {length: 31, hash: 73bf45b867c86885}
    hand: 5

  - text: Light begins. Two mills made at once take only one piece.
    basis: conjectured
    because: The written rules name no first player, and speak of one piece being taken.
    first: light

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: Three pieces of one side on a drawn line are a mill. Making one, by placing or by moving, takes an enemy piece.
    basis: reported
    line: 3
    capture: line

  - text: Any enemy piece may be taken, even from a mill.
    when: {protect: none}
    basis: inferred
    because: The written rules make no exception.
    protect: none

  - text: A piece in a mill is safe for as long as its side has a piece that stands in none.
    when: {protect: lines-unless-all}
    basis: conjectured
    because: The written rules are silent, and Nine Men's Morris has this rule.
    protect: lines-unless-all

  - text: A side that is down to two pieces loses.
    basis: reported
    lose-with: 2

  - text: A side that cannot move passes, and two passes in a row are a draw.
    when: {blocked: passes}
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: A side that cannot move loses.
    when: {blocked: loses}
    basis: conjectured
    because: The written rules do not cover it. This is the usual rule of morris today.
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture or placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
