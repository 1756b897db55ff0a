format: 1
id: tapatan
version: 1
name: Tapatan
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Culin 1900: 648.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is three lines by three, with both diagonals.
    basis: reported
    board:
      - grid: {from: a1, to: c3, diagonals: main}

  - text: The board starts empty. Each side has three pieces, and places one a turn on an empty point.
    basis: reported
    hand: 3

  - text: Light plays first.
    basis: reported
    first: light

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: The first side with three pieces on one drawn line wins.
    basis: reported
    line: 3
    win: line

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
