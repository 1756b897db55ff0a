format: 1
id: mylna
version: 1
name: Mylna
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Arnarson and Daviðsson 1888-1892:
  298-300.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is three squares, one inside another, joined in the middle of each side.
    basis: reported
    board:
      - concentric: {outer: a1 g1 g7 a7, inner: c3 e3 e5 c5, figures: 3, spokes: midpoints}

  - text: The board starts empty. Each side has nine pieces, and places one a turn on an empty point.
    basis: reported
    hand: 9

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

  - text: A side that is down to two pieces loses.
    basis: reported
    lose-with: 2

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
