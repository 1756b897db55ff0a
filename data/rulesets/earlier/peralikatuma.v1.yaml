format: 1
id: peralikatuma
version: 1
name: Peralikatuma
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Parker 1909: 583.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: >-
      The board is five lines by five with a cross in each quarter. A triangle with a cross of its own
      touches each side.
    basis: reported
    board:
      - grid: {from: c3, to: g7, diagonals: crosses}
      - triangle: {apex: e3, base: c1 e1 g1, crossbars: 1}
      - triangle: {apex: g5, base: i3 i5 i7, crossbars: 1}
      - triangle: {apex: e7, base: c9 e9 g9, crossbars: 1}
      - triangle: {apex: c5, base: a3 a5 a7, crossbars: 1}

  - text: Each side has 23 pieces, which fill two of the triangles and half of the square.
    basis: reported
    setup:
      light: c1..g1 d2..f2 e3 f3..g7 h4..h6 i3..i7
      dark: c9..g9 d8..f8 e7 c3..d7 b4..b6 a3..a7

  - text: Light moves first.
    basis: reported
    first: light

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: >-
      Or it hops along a line over an enemy to the empty point beyond, and captures it. Nobody has to
      capture.
    basis: reported
    hop: enemy
    capture: hop

  - text: A piece may hop again, and may stop after any hop.
    basis: reported
    chain: may-stop

  - text: A side with no pieces left loses.
    basis: reported
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
