format: 1
id: bouge-shodra
version: 1
name: Bouge Shodra
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Averbakh 1995: 18-20.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  small-pieces: {piece: small piece}
  bulls: {piece: bull}

clauses:
  - text: >-
      The board is five lines by five with a cross in each quarter. A triangle touches one side, and a
      small diamond the opposite one.
    basis: reported
    board:
      - columns: 0 1 1.293 2 2.707 3 4
      - rows: 0 1 2 3 4 5 6 6.7 7.407
      - lines: [a3 g3, a4 g4, a5 g5, a6 g6, a7 g7]
      - lines: [a3 a4 a5 a6 a7, b3 b4 b5 b6 b7, d3 d4 d5 d6 d7, f3 f4 f5 f6 f7, g3 g4 g5 g6 g7]
      - lines: [a3 g7, a7 g3, d3 g5 d7 a5 d3]
      - triangle: {apex: d3, base: a1 d1 g1, crossbars: 1}
      - lines: [d7 e8 d9 c8 d7, d7 d8 d9, c8 e8]

  - text: >-
      Eight small pieces start around the centre. Two bulls start where the triangle and the diamond
      meet the square.
    basis: reported
    setup:
      small-pieces: b4 b5 b6 d4 d6 f4 f5 f6
      bulls: d3 d7

  - text: Sixteen more small pieces are placed one a turn, on empty points.
    basis: reported
    hand: {small-pieces: 16}

  - text: The small pieces play first.
    basis: reported
    first: small-pieces

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: A bull may hop once along a line over a small piece to the empty point beyond, and so captures it.
    basis: reported
    side: bulls
    hop: enemy
    capture: hop

  - text: The small pieces win when no bull can move.
    basis: reported
    side: bulls
    blocked: loses

  - text: The small pieces lose when none is left.
    basis: reported
    side: small-pieces
    lose-with: 0

  - text: If the small pieces cannot move, they pass.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    side: small-pieces
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
