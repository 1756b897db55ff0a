format: 1
id: twelve-mens-morris
version: 1
name: Twelve Men's Morris (as the Digital Ludeme Project suggests)
evidence: DLP.Evidence.838
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 43-44 and the Cyningstan website."
caveat: >-
  The one record is a board cut in a flagstone at Hammat Gader. The rules are modern. The Digital Ludeme Project classes them
  as suggested, and cites the Cyningstan website and Murray for them.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  blocked:
    question: What happens to a side that cannot move?
    values:
      passes: The written rules name only one way to lose, so play goes on.
      loses: The written rules are silent, and this is the usual rule of morris today.

clauses:
  - text: The board is three squares, one inside another, joined at the corners and in the middle of each side.
    basis: summarised
    quotes:
      - rules: {length: 77, hash: a5a1b9d1c8364434}
    board:
      - concentric: {outer: a1 g1 g7 a7, inner: c3 e3 e5 c5, figures: 3, spokes: corners midpoints}

  - text: Each side has twelve pieces. The players take turns to set one down on any empty point.
    basis: reported
    hand: 12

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

  - text: A piece in a mill is safe for as long as its side has a piece that stands in none.
    basis: reported
    protect: lines-unless-all

  - text: A side that is down to three pieces may jump one to any empty point.
    basis: reported
    fly: 3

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
