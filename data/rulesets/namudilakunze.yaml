format: 1
id: namudilakunze
version: 1
name: Namudilakunze
evidence: DLP.Evidence.734
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Smith and Dale 1920.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side owns two rows. Seven holes to a row is usual, and is played here, but there may be as many as ten.
    basis: reported
    board: [pits: {rows: 4, holes: 7}]

  - text: Every hole starts with one seed, but the outer hole at the player's left is empty.
    basis: attested
    quotes:
      - content: {length: 87, hash: 4f721b4049a277d0}
    seeds: b1..g1 a2..g2

  - text: A player lifts a hole, and sows it round their own rows. Each side's first turn goes clockwise.
    basis: reported
    forbid: {turn: 1, going: anticlockwise}

  - text: Its second turn may go either way, and fixes its direction from then on.
    basis: reported
    direction: either
    keep-direction: {for: each, turn: 2}

  - text: A last seed that falls on others is lifted with them, and sowing goes on until one falls in an empty hole.
    basis: reported
    relay: last

  - text: Only seeds in the enemy's outer row can be taken.
    basis: attested
    quotes:
      - content: {length: 65, hash: e792819f7156a5b7}

  - text: A last seed in an empty inner hole takes the enemy's outer hole in that column, if the hole between them is empty.
    basis: reported
    take: {in: inner, holds: 1, opposite: 0, from: behind}

  - text: A side loses when all its seeds have been taken.
    basis: reported
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
