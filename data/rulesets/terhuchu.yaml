format: 1
id: terhuchu
version: 1
name: Terhuchu
evidence: DLP.Evidence.833
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Hutton 1921: 101-102."
caveat: >-
  Hutton gives this as a variant. His usual game has ten pieces a side, and no triangles. He calls the triangles refuges, but
  does not say that a stone is safe there, and here it is not.

sides:
  light: {piece: light stone}
  dark: {piece: dark stone}

options:
  chain:
    question: May a stone capture more than once in a turn?
    values:
      no: Hutton and the written rules describe a single hop.
      may-stop: Neither forbids it, and Hutton calls the game a form of draughts.

clauses:
  - text: The board is a square of sixteen cells, crossed by diagonal lines.
    basis: attested
    quotes:
      - content: {length: 64, hash: 69d841c53697a1a0}
    board:
      - columns: 0 0.586 1 1.293 1.6465 2 3 4 5 6 6.3535 6.707 7 7.414 8
      - rows: 0 0.586 1 1.293 1.6465 2 3 4 5 6 6.3535 6.707 7 7.414 8
      - grid: {from: f6, to: j10, diagonals: crosses}

  - text: Its lines run on to make eight triangles, at the corners and the middles of the sides. Each has a crossbar.
    basis: inferred
    because: Hutton's figure is not held. The crossbars are those of the Digital Ludeme Project's playable version.
    quotes:
      - content: {length: 148, hash: 42b2eb1b82954544}
    board:
      - lines: [h6 g3 f1, h6 h3 h1, h6 i3 j1, g3 i3, f1 j1, h10 g13 f15, h10 h13 h15, h10 i13 j15, g13 i13, f15 j15]
      - lines: [f8 c7 a6, f8 c8 a8, f8 c9 a10, c7 c9, a6 a10, j8 m7 o6, j8 m8 o8, j8 m9 o10, m7 m9, o6 o10]
      - lines: [f6 d6 b6, f6 e5 d4, f6 f4 f2, d6 f4, b6 f2, j6 l6 n6, j6 k5 l4, j6 j4 j2, l6 j4, n6 j2]
      - lines: [f10 d10 b10, f10 e11 d12, f10 f12 f14, d10 f12, b10 f14, j10 l10 n10, j10 k11 l12, j10 j12 j14, l10 j12, n10 j14]

  - text: Each side has nine stones. Five fill its nearest row of the square, three stand before them, and one behind.
    basis: inferred
    because: Hutton gives the number. The layout is that of the Digital Ludeme Project's playable version.
    quotes:
      - content: {length: 84, hash: e91e92a6c2d083d1}
    setup: {light: f6..j6 g7..i7 g3, dark: f10..j10 g9..i9 i13}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one stone steps along a line, straight or diagonally, to the next point.
    basis: attested
    quotes:
      - content: {length: 78, hash: 532a00a5db1f6d5a}
    step: any

  - text: Within a triangle, it may instead go two points along a line, passing over an empty one.
    basis: inferred
    because: Hutton allows the double move. He does not say that the point between must be empty, nor that the apex is inside.
    quotes:
      - content: {length: 82, hash: 9664e581cce5ac35}
    zones:
      south: h6 g3..i3 f1..j1
      north: h10 g13..i13 f15..j15
      west: f8 c7..c9 a6..a10
      east: j8 m7..m9 o6..o10
      south-west: f6 d6 e5 f4 b6 d4 f2
      south-east: j6 l6 k5 j4 n6 l4 j2
      north-west: f10 d10 e11 f12 b10 d12 f14
      north-east: j10 l10 k11 j12 n10 l12 j14
    slide:
      - {most: 2, from: south, to: south}
      - {most: 2, from: north, to: north}
      - {most: 2, from: west, to: west}
      - {most: 2, from: east, to: east}
      - {most: 2, from: south-west, to: south-west}
      - {most: 2, from: south-east, to: south-east}
      - {most: 2, from: north-west, to: north-west}
      - {most: 2, from: north-east, to: north-east}

  - text: A stone eats an enemy by hopping over it, to the empty point beyond.
    basis: attested
    quotes:
      - content: {length: 59, hash: 2cd7b4e3b27d64fc}
    hop: enemy
    capture: hop

  - text: A stone hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: Hutton and the written rules describe one hop, and do not speak of a second.
    chain: no

  - text: A stone may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: Nothing forbids it, and kindred games allow it.
    chain: may-stop

  - text: A side with no stones left loses.
    basis: summarised
    quotes:
      - rules: {length: 47, hash: 93b7828bc108f04e}
    lose-with: 0

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
