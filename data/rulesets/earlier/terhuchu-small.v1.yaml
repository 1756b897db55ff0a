format: 1
id: terhuchu-small
version: 1
name: Terhuchu (Small)
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Hutton 1921: 101-102.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is five lines by five, with a cross in each quarter.
    basis: reported
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}

  - text: Each side has ten pieces, on its two nearest rows.
    basis: reported
    setup:
      light: home-rows-2
      dark: home-rows-2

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
