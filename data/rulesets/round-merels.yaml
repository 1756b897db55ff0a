format: 1
id: round-merels
version: 1
name: Round Merels (Blümlein's reconstruction)
evidence: DLP.Evidence.788
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Blümlein 1918: 101-102."
caveat: >-
  The record is a pattern in a pavement, with no rules. These are Blümlein's guess of 1918, as the Digital Ludeme Project
  reports it.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  rim:
    question: Do three neighbours on the rim make a row?
    values:
      no: A row is most simply a straight one.
      yes: The written rules do not rule it out.

clauses:
  - text: The board is a wheel with eight spokes.
    basis: summarised
    quotes:
      - rules: {length: 21, hash: a4b23782ac3e13c2}
    board:
      - points: {c3: [0, 0], c5: [0, 1], d4: [0.707, 0.707], e3: [1, 0], d2: [0.707, -0.707]}
      - points: {c1: [0, -1], b2: [-0.707, -0.707], a3: [-1, 0], b4: [-0.707, 0.707]}
      - lines: [c1 c3 c5, a3 c3 e3, b2 c3 d4, b4 c3 d2]
      - curves: [c5 d4 e3 d2 c1 b2 a3 b4 c5]

  - text: Each side has three pieces. The players take turns to set one down on any empty point.
    basis: reported
    hand: 3

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: When all six are down, a turn is one step along a spoke or the rim to an empty neighbouring point.
    basis: reported
    step: any

  - text: The first side with three in a row wins.
    basis: reported
    win: line

  - text: A row runs straight through the hub.
    when: {rim: no}
    basis: inferred
    because: The written rules do not say what a row is, and only those through the hub are straight.
    line: {length: 3, on-curves: no}

  - text: A row runs through the hub, or along the rim.
    when: {rim: yes}
    basis: conjectured
    because: The written rules do not say what a row is, and the rim is a line of the board.
    line: 3

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: The game is drawn when a position comes up three times, or after 100 turns of moving.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
