format: 1
id: awithlaknan-mosona
version: 1
name: Awithlaknan Mosona
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Culin 1907: 801; Stevenson 1903:
  496-497.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is a long strip of three lines, closed at the ends and crossed by a chain of diagonals.
    basis: reported
    board:
      - lines: [a1 o1 o3 a3 a1, a2 o2]
      - lines:
          - a1 b2 c3 d2 e1 f2 g3 h2 i1 j2 k3 l2 m1 n2 o3
          - a3 b2 c1 d2 e3 f2 g1 h2 i3 j2 k1 l2 m3 n2 o1

  - text: Each side has twelve pieces, on its own long edge and the left half of the middle line.
    basis: reported
    setup:
      light: home-row a2..f2
      dark: home-row j2..o2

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

  - text: A piece hops only once in a turn.
    basis: reported
    chain: no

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
