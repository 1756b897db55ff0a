format: 1
id: seega
version: 1
name: Seega
evidence: DLP.Evidence.789
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's written rules of 2023, for which it cites Lane 1836: 356-357, Davies 1925: 138-139, Bolton,
  Murray 1951: 54-55 and Parker 1909: 603-604.

sides:
  light: {piece: light kelb}
  dark: {piece: dark kelb}

options:
  chain:
    question: Does a capture earn another move?
    values:
      no: The written rules mention none, and Davies has the players alternate.
      must-continue: Lane has the player go on while he can capture.

readings:
  source:
    name: With Lane's further captures
    options: {chain: must-continue}

clauses:
  - text: The board has five rows of five holes.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.869
        content: {length: 37, hash: 8e4166920f8b8f9e}
    board:
      - squares: {at: a1..e5}

  - text: Each side has twelve kelbs, or dogs.
    basis: attested
    quotes:
      - content: {length: 24, hash: 85c3b77beb801b67}
      - evidence: DLP.Evidence.869
        content: {length: 41, hash: 707578439487f1ea}
    hand: 12

  - text: The sides take turns to put down two kelbs.
    basis: attested
    quotes:
      - content: {length: 32, hash: b27c81ad40a1a740}
    place-at-once: 2

  - text: A kelb may be put in any empty hole but the middle one.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.869
        content: {length: 68, hash: 81dad49e810bc552}
    place: anywhere but c3

  - text: >-
      In Lane's account, each side's first two kelbs go in fixed holes. They are marked on a drawing that the record lacks.
      The written rules have fixed holes too, but Davies has none, and he is followed here.
    basis: attested
    quotes:
      - content: {length: 47, hash: a3876eb4dbd58d2c}
    played: no

  - text: The side that placed first also moves first. Here that is Light.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.869
        content: {length: 32, hash: e5f743dce4ae5684}
      - evidence: DLP.Evidence.869
        content: {length: 76, hash: 824ea50d67793b96}
    first: light

  - text: A kelb moves along a row or column to the next hole, if that is empty.
    basis: summarised
    quotes:
      - rules: {length: 46, hash: 10ba90cbb10c163f}
      - evidence: DLP.Evidence.869
        content: {length: 51, hash: 816b3668bb3b1a43}
    step: orthogonal

  - text: A move takes each enemy that it shuts between the moving kelb and another of its side.
    basis: attested
    quotes:
      - content: {length: 126, hash: 40a85b1e1bd6f87e}
    capture: custodial

  - text: A turn is one move, whether it captures or not.
    when: {chain: no}
    basis: attested
    quotes:
      - evidence: DLP.Evidence.869
        content: {length: 20, hash: 88d66e9d36255b03}
      - evidence: DLP.Evidence.869
        content: {length: 36, hash: 9350cf4b30d5b4d4}
    chain: no

  - text: After a capture, the same kelb goes on for as long as it can capture again.
    when: {chain: must-continue}
    basis: inferred
    because: Lane has the player go on capturing. He does not say whether another kelb may do it.
    quotes:
      - content: {length: 96, hash: eaae6eb75eec53f0}
    chain: must-continue

  - text: A side wins by taking every enemy kelb.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.869
        content: {length: 33, hash: 5d1088640812e8ed}
      - evidence: DLP.Evidence.869
        content: {length: 33, hash: 9cfb4a3f00a59997}
    lose-with: 0

  - text: In Lane's account, when a side cannot move, the enemy must open a way by giving up a kelb.
    basis: attested
    quotes:
      - content: {length: 89, hash: e47008f097954da9}
    played: no

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it, and Lane's rule for it is not played. Passing hands nobody a win.
    blocked: passes

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: The written rules do not end a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
