format: 1
id: lau-kata-kati
version: 1
name: Lau Kata Kati
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Datta 1933: 168, Humphries 1906:
  123.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: >-
      The board is two triangles that meet at their tips. Each has two crossbars, and a line from tip to
      base.
    basis: reported
    board:
      - triangle: {apex: d4, base: a1 d1 g1, crossbars: 2}
      - triangle: {apex: d4, base: a7 d7 g7, crossbars: 2}

  - text: Each side has nine pieces, which fill its own triangle but for the shared tip.
    basis: reported
    setup:
      light: home-rows-3
      dark: home-rows-3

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
