format: 1
id: tuknanavuhpi
version: 1
name: Tuknanavuhpi
evidence: DLP.Evidence.796
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Culin 1907: 794-795."
caveat: In the Hopi game an end line that has been emptied goes out of play. Here the board keeps its size.

sides:
  white: {piece: white stone}
  black: {piece: black stone}

options:
  chain:
    question: May a stone capture more than once in a turn?
    values:
      no: The written rules describe a single hop.
      may-stop: The written rules do not forbid it, and kindred games allow it.

clauses:
  - text: The board is four cells by four, and every cell has both diagonals.
    basis: attested
    quotes:
      - content: {length: 118, hash: cd5568cc08afc8f1}
    board:
      - lines: [a1 c1 e1 g1 i1, a3 c3 e3 g3 i3, a5 c5 e5 g5 i5, a7 c7 e7 g7 i7, a9 c9 e9 g9 i9]
      - lines: [a1 a9, c1 c9, e1 e9, g1 g9, i1 i9]
      - lines: [a7 b8 c9, a5 b6 d8 e9, a3 b4 d6 f8 g9, a1 b2 d4 f6 h8 i9, c1 d2 f4 h6 i7, e1 f2 h4 i5, g1 h2 i3]
      - lines: [a3 c1, a5 e1, a7 g1, a9 i1, c9 i3, e9 i5, g9 i7]

  - text: Each side has twenty stones, which fill its half of the board and two points of the middle line.
    basis: inferred
    because: >-
      The summary gives the number. Culin's figure is not held, so the layout is that of the Digital Ludeme Project's
      playable version.
    quotes:
      - rules: {length: 32, hash: 86f722a35d197f29}
    setup: {white: home-rows-4 a5 c5, black: home-rows-4 g5 i5}

  - text: White begins.
    basis: attested
    quotes:
      - content: {length: 11, hash: 37c05b36c72ddc3b}
    first: white

  - text: In a turn, one stone steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 38, hash: fd8724b0c55aefc8}
    step: any

  - text: Or it jumps over an enemy, in any direction, and takes it.
    basis: attested
    quotes:
      - content: {length: 45, hash: 3a51c4052628eb3e}
      - content: {length: 29, hash: 2be5875d593d2caf}
    hop: enemy
    capture: hop

  - text: A stone hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The written rules describe one hop, and do not speak of a second.
    chain: no

  - text: A stone may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: The written rules do not forbid it, and kindred games allow it.
    chain: may-stop

  - text: Once a line across either end of the board is empty, it is out of play for good.
    basis: attested
    quotes:
      - content: {length: 108, hash: 930356bebe7cac3f}
    played: no

  - text: A side with no stones left loses.
    basis: attested
    quotes:
      - content: {length: 42, hash: 08439e1294ff93c8}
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
