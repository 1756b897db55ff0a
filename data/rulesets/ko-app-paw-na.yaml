format: 1
id: ko-app-paw-na
version: 1
name: Ko-app-paw-na
evidence: DLP.Evidence.776
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Culin 1907: 798."
caveat: The word "hunter" is ours. Martin, whom Culin quotes, speaks of the player with the stick.

sides:
  rabbits: {piece: jackrabbit}
  hunter: {piece: hunter}

clauses:
  - text: The board is four cells by four, and pieces stand where its lines meet.
    basis: attested
    quotes:
      - content: {length: 41, hash: 833d3a762a06d264}
      - content: {length: 38, hash: 6c38d0f8f8f1c17f}
    board:
      - grid: {from: a1, to: e5}

  - text: The hunter starts in the centre. Twelve jackrabbits fill two rows, and both ends of the middle one.
    basis: inferred
    because: >-
      Martin gives the numbers and the centre. His figure is not held, so the last two stones stand as in the Digital Ludeme
      Project's playable version.
    quotes:
      - content: {length: 150, hash: 802fcde913b904e8}
    setup: {rabbits: a1..e2 a3 e3, hunter: c3}

  - text: The jackrabbits begin.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: rabbits

  - text: In a turn, one piece steps along a line to the next point, never diagonally.
    basis: summarised
    quotes:
      - content: {length: 32, hash: 51d8c2fcbf34c902}
      - rules: {length: 22, hash: 157c22b453513c31}
    step: any

  - text: The hunter catches a jackrabbit by jumping over it.
    basis: attested
    quotes:
      - content: {length: 85, hash: 3887b11c821b88f8}
    side: hunter
    hop: enemy
    capture: hop

  - text: One catch wins for the hunter.
    basis: summarised
    quotes:
      - rules: {length: 63, hash: feddbfff0b7d4b1f}
    lose-with: {rabbits: 11}

  - text: The jackrabbits win when all twelve stand on the matching points of the far side.
    basis: attested
    quotes:
      - content: {length: 117, hash: 51820041b75e8e7d}
    fill: {rabbits: a4..e5 a3 e3}

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position comes up three times, or after 100 turns in which neither side gets farther than
      before.
    basis: conjectured
    because: The hunter can linger on the goal for ever, and the record does not say what follows.
    repetition: 3
    quiet: {turns: 100, advancing-counts: yes}
