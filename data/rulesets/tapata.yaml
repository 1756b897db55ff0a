format: 1
id: tapata
version: 1
name: Tapata
evidence: DLP.Evidence.1425
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of twelve holes. From its left, one is empty and two have three seeds, four times over.
    basis: summarised
    quotes:
      - rules: {length: 202, hash: 6355a46dc1eb3ad8}
    board: [pits: {rows: 2, holes: 12}]
    seeds: b1*3 c1*3 e1*3 f1*3 h1*3 i1*3 k1*3 l1*3

  - text: >-
      Each side opens with one lap from the right half of its row. A last seed that would fall in that row jumps to the
      enemy's first hole.
    basis: summarised
    quotes:
      - rules: {length: 221, hash: a5111107907a19f1}
      - content: {length: 27, hash: 65a02c53e5cb7d55}
    prepare:
      - shift: {from: h1, each: 1, to: i1 j1 l2}
      - shift: {from: i1, each: 1, to: j1 k1 l2}
      - shift: {from: k1, each: 1, to: l1 l2 k2}
      - shift: {from: l1, each: 1, to: l2 k2 j2}

  - text: After that, a player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 37, hash: a59d0b5b39e4bdf8}
      - rules: {length: 44, hash: d0f142efca093ed3}
    direction: anticlockwise

  - text: A turn's first lap may not end on seeds in the player's own row.
    basis: attested
    quotes:
      - content: {length: 126, hash: ab4d39c4eb36a596}
    forbid: {lands: {in: own, holds: 2+}}

  - text: A last seed that falls on seeds is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 252, hash: 9d009668d45a2393}
      - rules: {length: 69, hash: c2a46c1dfb72ec56}
    relay: last

  - text: Where that empty hole is the player's own, they take the seeds opposite.
    basis: attested
    quotes:
      - content: {length: 217, hash: a20a200c9a7a4777}
    take: {in: own, holds: 1, from: opposite}

  - text: The side that still has seeds in its row wins, so one that has no move in its turn loses.
    basis: attested
    quotes:
      - content: {length: 43, hash: 47f0c6562455beb5}
    blocked: loses

  - text: Players usually try for five wins in a row. One game is played here.
    basis: attested
    quotes:
      - content: {length: 70, hash: 2680b3640490a079}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
