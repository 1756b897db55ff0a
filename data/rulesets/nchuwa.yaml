format: 1
id: nchuwa
version: 1
name: Nchuwa
evidence: DLP.Evidence.709
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Sanderson 1913.

sides:
  south: {}
  north: {}

clauses:
  - text: The board has four rows of 6, 9, 12 or 15 holes. Six is played here.
    basis: attested
    quotes:
      - content: {length: 88, hash: becf37430b8333b1}
    board: [pits: {rows: 4, holes: 6}]

  - text: >-
      Holes start with two seeds. From the right end of its inner row, each side sows every third hole into the next two. Play
      here starts from the position that this leaves.
    basis: attested
    quotes:
      - content: {length: 23, hash: b8834abd76bc31ee}
      - content: {length: 243, hash: 2780b7e9e797ece1}
      - content: {length: 23, hash: 77ded58f4627cc38}
    seeds: b1..c1*3 e1..f1*3 a2..b2*3 d2..e2*3

  - text: >-
      Each side in turn moves two seeds from an inner hole to an empty outer one. It takes both enemy holes in line with the
      inner hole, and one more at its choice.
    basis: attested
    quotes:
      - content: {length: 267, hash: 3ef0c8ce6e2d76de}
      - content: {length: 23, hash: 707f711517481d47}
    prepare:
      - {shift: [{from: a2, each: 2, to: a1}, {from: a3 a4, to: store}], extra: 1}
      - {shift: [{from: a2, each: 2, to: d1}, {from: a3 a4, to: store}], extra: 1}
      - {shift: [{from: b2, each: 2, to: a1}, {from: b3 b4, to: store}], extra: 1}
      - {shift: [{from: b2, each: 2, to: d1}, {from: b3 b4, to: store}], extra: 1}
      - {shift: [{from: d2, each: 2, to: a1}, {from: d3 d4, to: store}], extra: 1}
      - {shift: [{from: d2, each: 2, to: d1}, {from: d3 d4, to: store}], extra: 1}
      - {shift: [{from: e2, each: 2, to: a1}, {from: e3 e4, to: store}], extra: 1}
      - {shift: [{from: e2, each: 2, to: d1}, {from: e3 e4, to: store}], extra: 1}

  - text: The second player may also move the two seeds to an outer hole that the first player's capture has emptied.
    basis: inferred
    because: Any empty outer hole will do. Only the two that the set sowing left empty are offered here.
    quotes:
      - content: {length: 34, hash: ac0dff21c5585ef1}
    played: no

  - text: After that a player lifts any of their own holes, even a single seed, and sows it anticlockwise.
    basis: reported
    direction: anticlockwise

  - text: A last seed that falls on others is lifted with them, and sowing goes on until one falls in an empty hole.
    basis: reported
    relay: last

  - text: >-
      A last seed in an empty inner hole takes the inner hole facing it, if that has seeds, and with it the hole behind. The
      player then empties any one other enemy hole.
    basis: reported
    take: {in: inner, holds: 1, opposite: 1+, from: opposite behind, extra: 1}

  - text: A side loses when all its seeds have been taken.
    basis: reported
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
