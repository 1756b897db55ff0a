format: 1
id: shi-liu-kan-tsiang-kun
version: 1
name: Shi Liu Kan Tsiang Kun
evidence: DLP.Evidence.1403
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Himly, page 469.

sides:
  general: {piece: general, home: top}
  pursuers: {piece: pursuer, home: bottom}

options:
  diagonals:
    question: Who may move along the slanting lines?
    values:
      both: The written rules let every piece follow the lines.
      general: Himly says that they are meant for the general.

readings:
  source:
    name: As Himly describes it
    options: {diagonals: general}

clauses:
  - text: The board is five lines by five with a cross in each quarter. A triangle with a cross of its own touches the top.
    basis: inferred
    because: >-
      Himly's figure is not held. The summary joins the apex to three points of a top edge, which may be the square's or the
      triangle's own. Here it is the triangle's own, and the apex touches the square.
    quotes:
      - rules: {length: 81, hash: 0165099d87768de5}
    board:
      - columns: 0 2 3 4 5 6 8
      - rows: 0 2 4 6 8 9 10
      - lines: [a1 b1 d1 f1 g1, a2 b2 d2 f2 g2, a3 b3 d3 f3 g3, a4 b4 d4 f4 g4, a5 b5 d5 f5 g5]
      - lines: [a1 a5, b1 b5, d1 d7, f1 f5, g1 g5, a1 g5, a5 g1, d1 g3, g3 d5, d5 a3, a3 d1]
      - lines: [d5 c6 b7, d5 e6 f7, b7 d7 f7, c6 d6 e6]
    zones: {triangle: b7 d7 f7 c6 d6 e6}

  - text: The general starts in the centre, and sixteen pursuers stand round the edge of the square.
    basis: summarised
    quotes:
      - rules: {length: 37, hash: 1224e329cbd3fbf6}
      - rules: {length: 53, hash: d2668829e00fa194}
    setup: {general: d3, pursuers: a1..a5 g1..g5 b1 d1 f1 b5 d5 f5}

  - text: The general begins.
    basis: inferred
    because: Himly's example of play opens with a move by the general.
    quotes:
      - content: {length: 70, hash: d7159baee7e0d5f2}
    first: general

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 40, hash: ed8dbcb791077373}
    step: any

  - text: Only the general may move along the slanting lines.
    when: {diagonals: general}
    basis: attested
    quotes:
      - content: {length: 44, hash: 3b34dbf428d05c33}
    side: pursuers
    directions: orthogonal

  - text: The pursuers may not enter the triangle, so far as Himly knows.
    basis: attested
    quotes:
      - content: {length: 45, hash: 4de1abc0c4efc63e}
    barred: {pursuers: triangle}

  - text: The general takes two pursuers by stepping between them on a line.
    basis: summarised
    quotes:
      - rules: {length: 144, hash: 7600797ddb674917}
    capture: {general: intervention}

  - text: The pursuers take the general by a move that shuts him between two of them.
    basis: attested
    quotes:
      - content: {length: 99, hash: bbeee0cbea52dba2}
    capture: {pursuers: custodial}

  - text: The pursuers win by taking the general, and he wins by taking them all.
    basis: summarised
    quotes:
      - rules: {length: 118, hash: 26ca8d8e0b208be5}
    lose-with: 0

  - text: The pursuers also win by shutting the general in the triangle.
    basis: summarised
    quotes:
      - rules: {length: 55, hash: 10a306c9efdb8aa4}
    encircle: {pursuers: anywhere but triangle}

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: The written rules do not end a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
