format: 1
id: morabaraba
version: 1
name: Morabaraba
evidence: DLP.Evidence.1309
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Coertze 2002: 57-58."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  protect:
    question: Can a piece in a mill ever be taken?
    values:
      lines: Never, in the Digital Ludeme Project's rules.
      lines-unless-all: When there is no other. Coertze lets the last capture of the game break a mill.

readings:
  source:
    name: As Coertze has it
    options: {protect: lines-unless-all}

clauses:
  - text: >-
      The board is three nested squares and a cross through the centre. Only the outer two squares are joined at the
      corners.
    basis: summarised
    quotes:
      - rules: {length: 143, hash: 73b448fad231071f}
    board:
      - concentric: {outer: a1 g1 g7 a7, inner: c3 e3 e5 c5, figures: 3, spokes: midpoints}
      - points: {d4: [3, 3]}
      - lines: [c4 d4 e4, d3 d4 d5, a1 b2, g1 f2, g7 f6, a7 b6]

  - text: Each side has twelve pieces. The players take turns to set one down on any empty point.
    basis: attested
    quotes:
      - content: {length: 95, hash: a8c115d729f7345a}
      - content: {length: 40, hash: 785ce4b04a03cabb}
    hand: 12

  - text: Light begins. Two mills made at once take only one piece.
    basis: conjectured
    because: Coertze names no first player, and speaks of one piece being taken.
    first: light

  - text: When all are placed, a turn is one step along a line to an empty neighbouring point.
    basis: attested
    quotes:
      - content: {length: 88, hash: 74155e4ddc08b777}
    step: any

  - text: >-
      Three pieces on neighbouring points of a straight line are a mill, or meul. Each time that one is made, it takes an
      enemy piece.
    basis: attested
    quotes:
      - content: {length: 69, hash: 9bd9ce1638779e97}
      - content: {length: 51, hash: 8d6d30874ed5e72e}
    line: 3
    capture: line

  - text: A piece that stands in a mill cannot be taken. Coertze excepts the winning capture, which is not done here.
    when: {protect: lines}
    basis: attested
    quotes:
      - content: {length: 60, hash: f1628eca56251af9}
    protect: lines

  - text: A piece in a mill is safe, unless every piece of its side stands in one.
    when: {protect: lines-unless-all}
    basis: inferred
    because: >-
      Coertze lets the winning capture come out of a mill, when three pieces are left. Here that is widened to any side that
      has only mills.
    quotes:
      - content: {length: 59, hash: c01b2019380675f2}
    protect: lines-unless-all

  - text: A side that is down to three pieces may jump one to any empty point.
    basis: attested
    quotes:
      - content: {length: 112, hash: 2f5739ac175025b6}
    fly: 3

  - text: A side that is down to two pieces loses.
    basis: attested
    quotes:
      - content: {length: 92, hash: 901b1e882d635fa4}
    lose-with: 2

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture or placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
