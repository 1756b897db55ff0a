format: 1
id: andada
version: 1
name: Andada
evidence: DLP.Evidence.1177
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of twelve holes, with two seeds apiece.
    basis: attested
    quotes:
      - content: {length: 172, hash: f6d1e47d6ffa6c43}
    board: [pits: {rows: 2, holes: 12}]
    seeds: 2

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 88, hash: 061cec1658b654e0}
      - content: {length: 112, hash: 034a1bb809b51542}
    direction: anticlockwise

  - text: The rows may be longer by threes, up to 24. Teams may play, and may agree to go clockwise. None of that is done here.
    basis: attested
    quotes:
      - content: {length: 55, hash: 02a3c6b77424b53e}
      - content: {length: 28, hash: 85436833443fce35}
      - content: {length: 33, hash: 34b01448ebb807d5}
      - content: {length: 32, hash: 3001a92d300ab6a9}
    played: no

  - text: >-
      To open, one player sows a pair from their row, then the next pair, and so on round the board. Every third hole is
      left empty, and the rest hold three.
    basis: attested
    quotes:
      - content: {length: 315, hash: 52bf27f5c65d5ec1}
    side: south
    prepare:
      - shift:
          - {from: a1 d1 g1 j1 l2 i2 f2 c2, each: 1, to: next}
          - {from: a1 d1 g1 j1 l2 i2 f2 c2, to: beyond}
      - shift:
          - {from: b1 e1 h1 k1 k2 h2 e2 b2, each: 1, to: next}
          - {from: b1 e1 h1 k1 k2 h2 e2 b2, to: beyond}
      - shift:
          - {from: c1 f1 i1 l1 j2 g2 d2 a2, each: 1, to: next}
          - {from: c1 f1 i1 l1 j2 g2 d2 a2, to: beyond}

  - text: A last seed that falls on seeds is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 192, hash: ebaa23dad898ddda}
    relay: last

  - text: >-
      Once no hole has more than one seed, a seed that comes to the end of the player's row is stored, and does not cross
      over.
    basis: attested
    quotes:
      - content: {length: 217, hash: 9bcd0dc20ac3e33b}
    take: {in: l1 l2, fullest: 1, from: seed}

  - text: A turn that ends in an empty hole of the player's own row takes the seeds opposite.
    basis: attested
    quotes:
      - content: {length: 127, hash: 95f99fac92dac45e}
    take: {in: own, holds: 1, from: opposite}

  - text: The last side to have seeds wins, so one that has none in its turn loses.
    basis: attested
    quotes:
      - content: {length: 76, hash: cd7ea6fde75c2c0c}
    blocked: loses

  - text: >-
      South plays the opening, and North the first turn after it. A sowing that would never end is not allowed, and the game
      stops after 200 turns with nothing taken.
    basis: conjectured
    because: Pankhurst's players agreed between them who should start, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
