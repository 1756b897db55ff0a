format: 1
id: pretwa
version: 1
name: Pretwa
evidence: DLP.Evidence.787
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 71."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is three circles, one inside another, with six spokes.
    basis: summarised
    quotes:
      - rules: {length: 44, hash: 4e2633656952f226}
    board:
      - points: {d6: [0, 0]}
      - points: {d8: [0, 1], e7: [0.866, 0.5], e5: [0.866, -0.5], d4: [0, -1], c5: [-0.866, -0.5], c7: [-0.866, 0.5]}
      - points: {d10: [0, 2], f8: [1.732, 1], f4: [1.732, -1], d2: [0, -2], b4: [-1.732, -1], b8: [-1.732, 1]}
      - points: {d11: [0, 3], g9: [2.598, 1.5], g3: [2.598, -1.5], d1: [0, -3], a3: [-2.598, -1.5], a9: [-2.598, 1.5]}
      - lines: [d1 d6 d11, a3 d6 g9, a9 d6 g3]
      - curves: [d8 e7 e5 d4 c5 c7 d8, d10 f8 f4 d2 b4 b8 d10, d11 g9 g3 d1 a3 a9 d11]

  - text: Each side has nine pieces, on three neighbouring spokes. The centre is empty.
    basis: inferred
    because: >-
      Murray writes "diameters", but nine men fill three radii of three points each. The summary also reads them as radii.
    quotes:
      - content: {length: 98, hash: 5ab3565fbdc8289a}
    setup: {light: a3 b4 c5 d1 d2 d4 e5 f4 g3, dark: a9 b8 c7 d8 d10 d11 e7 f8 g9}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one piece steps along a spoke or a circle to the next point.
    basis: summarised
    quotes:
      - rules: {length: 51, hash: 0042951aba28ed5a}
    step: any

  - text: Or it hops along a line over an enemy to the empty point beyond, and captures it.
    basis: summarised
    quotes:
      - rules: {length: 42, hash: bc7a9c2cff258ffe}
    hop: enemy
    capture: hop

  - text: A piece that can then capture again may do so in the same turn.
    basis: summarised
    quotes:
      - rules: {length: 80, hash: f4d320a819f22282}
    chain: may-stop

  - text: A side with no pieces left loses.
    basis: summarised
    quotes:
      - rules: {length: 51, hash: caee368d20d28957}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
