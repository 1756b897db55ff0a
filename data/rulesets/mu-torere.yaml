format: 1
id: mu-torere
version: 1
name: Mu Torere
evidence: DLP.Evidence.782
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Jellis 1973 and Murray 1951: 93."
caveat: >-
  The Digital Ludeme Project classes these rules as suggested, and cites Jellis 1973 and Murray 1951 for them. They limit
  entry to the putahi throughout the game. The account that Best took from Nihoniho limits only the opening move.

sides:
  light: {piece: light perepere, pieces: light perepere}
  dark: {piece: dark perepere, pieces: dark perepere}

clauses:
  - text: The board is a star of eight arms, the kawai, round a centre, the putahi. It is drawn here as a wheel.
    basis: attested
    quotes:
      - content: {length: 36, hash: 0e2797104ea58112}
      - content: {length: 80, hash: 5ac573a7b0dcc91d}
    board:
      - points: {c3: [0, 0], c5: [0, 2], d4: [1.414, 1.414], e3: [2, 0], d2: [1.414, -1.414]}
      - points: {c1: [0, -2], b2: [-1.414, -1.414], a3: [-2, 0], b4: [-1.414, 1.414]}
      - lines: [c1 c3 c5, a3 c3 e3, b2 c3 d4, b4 c3 d2]
      - curves: [c5 d4 e3 d2 c1 b2 a3 b4 c5]

  - text: Each player has four stones, the perepere, on four arms side by side.
    basis: attested
    quotes:
      - content: {length: 49, hash: b355b3b612e94226}
      - content: {length: 85, hash: dc236ce350f4a36a}
    setup: {light: b2 a3 b4 c5, dark: d4 e3 d2 c1}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules give a rule for who is first.
    first: light

  - text: A stone moves to an empty place, either the next arm on one side or the putahi. It never jumps.
    basis: attested
    quotes:
      - content: {length: 37, hash: ca80b07d9c6819ef}
      - content: {length: 105, hash: 009890a836f27b93}
    step: any

  - text: Only a stone that is next to an enemy may enter the putahi.
    basis: summarised
    quotes:
      - rules: {length: 77, hash: 2d27ff9d2329053e}
    from-contact: c3

  - text: Best forbids only opening with one of the two inner stones, which are tapu. Otherwise the putahi need only be empty.
    basis: attested
    quotes:
      - content: {length: 42, hash: 99bc36d326c1439b}
      - content: {length: 78, hash: 49437f070ad4a12e}
    played: no

  - text: Nothing is ever captured.
    basis: attested
    quotes:
      - content: {length: 30, hash: 0d3ed1fc010b4efa}
    capture: none

  - text: A side that cannot move loses.
    basis: attested
    quotes:
      - content: {length: 41, hash: 5ea8f6366c4f14ac}
      - content: {length: 41, hash: 03c13f6e44396222}
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
