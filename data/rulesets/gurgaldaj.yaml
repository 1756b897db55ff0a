format: 1
id: gurgaldaj
version: 1
name: Gurgaldaj
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Popova 1974: 26-32.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: >-
      The board is three triangles, one inside another, joined at the corners and in the middle of each
      side.
    basis: reported
    board:
      - columns: 0 1.732 2.165 3.031 3.464 3.897 4.33 4.763 5.196 5.629 6.495 6.928 8.66
      - rows: 0 1 2 2.75 3.25 3.5 3.75 5.5 7.5
      - concentric: {outer: a1 m1 g9, inner: e3 i3 g6, figures: 3, spokes: corners midpoints}

  - text: The board starts empty. Each side has eight pieces, and places one a turn on an empty point.
    basis: reported
    hand: 8

  - text: Light plays first.
    basis: reported
    first: light

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: A side that sets three pieces on one drawn line takes one enemy piece.
    basis: reported
    line: 3
    capture: line

  - text: A piece that stands in a line cannot be taken.
    basis: reported
    protect: lines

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
