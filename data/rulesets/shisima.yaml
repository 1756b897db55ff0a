format: 1
id: shisima
version: 1
name: Shisima
evidence: DLP.Evidence.830
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Crane 1982: 11."

sides:
  light: {piece: light insect, home: top}
  dark: {piece: dark insect, home: bottom}

clauses:
  - text: The board is an octagon, with lines that lead to the shisima, or water, at its centre.
    basis: attested
    quotes:
      - content: {length: 29, hash: d75708be8cedd5f3}
      - content: {length: 20, hash: 6865bfe9c35e0b84}
      - content: {length: 48, hash: cb04f776aa023f17}
    board:
      - points: {c3: [0, 0], c5: [0, 1], d4: [0.707, 0.707], e3: [1, 0], d2: [0.707, -0.707]}
      - points: {c1: [0, -1], b2: [-0.707, -0.707], a3: [-1, 0], b4: [-0.707, 0.707]}
      - lines: [c1 c3 c5, a3 c3 e3, b2 c3 d4, b4 c3 d2]
      - lines: [c5 d4 e3 d2 c1 b2 a3 b4 c5]

  - text: Each player has three water insects, which start on three corners of their own side.
    basis: attested
    quotes:
      - content: {length: 29, hash: 46fdf8c7505d0aa8}
      - content: {length: 77, hash: ef38e83742cb0f36}
    setup: {light: b4 c5 d4, dark: b2 c1 d2}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one insect crawls along a line to an empty point. None may jump.
    basis: attested
    quotes:
      - content: {length: 92, hash: 9a406ddfccba4ca6}
    step: any

  - text: The first side with three in a straight line wins. Such a line always passes through the water.
    basis: attested
    quotes:
      - content: {length: 61, hash: df9d3dcd72318679}
      - content: {length: 40, hash: 18872657970ddcdf}
    line: 3
    win: line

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
