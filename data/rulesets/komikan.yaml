format: 1
id: komikan
version: 1
name: Komikan
evidence: DLP.Evidence.777
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Depaulis 1998: 44-45. It has no written rules of 2023.
caveat: Matus was refused the details of komikan. He describes the children's game leoncito, which he believed to be the same.

sides:
  lion: {piece: lion, home: top}
  dogs: {piece: dog, home: bottom}

clauses:
  - text: >-
      The board is five lines by five with a cross in each quarter. On top is a triangle with two crossbars and three
      upright lines.
    basis: reported
    board:
      - columns: 0 1 2 3 4 5 6 7 8
      - rows: 0 2 4 6 8 9 10 11
      - lines: [a1 c1 e1 g1 i1, a2 c2 e2 g2 i2, a3 c3 e3 g3 i3, a4 c4 e4 g4 i4, a5 c5 e5 g5 i5]
      - lines: [a1 a5, c1 c5, e1 e8, g1 g5, i1 i5, a1 i5, a5 i1, e1 i3, i3 e5, e5 a3, a3 e1]
      - lines: [e5 d6 c7 b8, e5 f6 g7 h8, d6 e6 f6, c7 d7 e7 f7 g7, b8 h8, d6 d8, f6 f8]

  - text: The lion starts in the triangle. Twelve dogs fill the two farthest rows, and both ends of the next.
    basis: inferred
    because: >-
      Matus gives the numbers. His figure is not held, so the layout is that of the Digital Ludeme Project's playable
      version.
    quotes:
      - content: {length: 73, hash: aee2783b18b2c963}
    setup: {lion: e7, dogs: a1..i2 a3 i3}

  - text: The lion begins.
    basis: conjectured
    because: The record names no first player.
    first: lion

  - text: A dog steps along a line to the next point, and must always go forward.
    basis: summarised
    quotes:
      - rules: {length: 29, hash: ef77a8e63c240f4c}
      - content: {length: 44, hash: 526594206226d3a4}
    step: {dogs: forward}

  - text: The lion steps along a line to the next point, in any direction.
    basis: summarised
    quotes:
      - rules: {length: 36, hash: 206104c3d6f429dc}
      - content: {length: 56, hash: 35919d23ed6f27cb}
    step: {lion: any}

  - text: The lion eats an unguarded dog by jumping over it to the empty point beyond.
    basis: attested
    quotes:
      - content: {length: 112, hash: 25306739e6fd2470}
    side: lion
    hop: enemy
    capture: hop

  - text: It may jump again in the same turn.
    basis: summarised
    quotes:
      - rules: {length: 36, hash: cf708ee94a41afdf}
      - content: {length: 75, hash: 64e2bc6ee5c3c92d}
    side: lion
    chain: may-stop

  - text: The lion wins by eating every dog, and loses if it cannot move.
    basis: summarised
    quotes:
      - rules: {length: 78, hash: 61817564d492d365}
    lose-with: {dogs: 0}
    blocked: {lion: loses}

  - text: If the dogs cannot move, they pass.
    basis: conjectured
    because: The record does not cover it. Passing hands nobody a win.
    blocked: {dogs: passes}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
