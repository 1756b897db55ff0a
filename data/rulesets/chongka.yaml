format: 1
id: chongka
version: 1
name: Chongka'
evidence: DLP.Evidence.712
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Fritz 1904.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of seven holes with seven shells apiece, and a store at one end.
    basis: attested
    quotes:
      - content: {length: 181, hash: 82353facfd771857}
    board: [pits: {rows: 2, holes: 7}]
    seeds: 7

  - text: A player lifts one of their own holes and sows it clockwise, into their own store on the left but not the enemy's.
    basis: attested
    quotes:
      - content: {length: 142, hash: 8f2d5bdb3a0d3fe7}
      - content: {length: 40, hash: 9d3d25018b4dc174}
    direction: clockwise
    store: left
    sow: into-store

  - text: A last shell that falls on shells is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 74, hash: 0f9896130dd76d28}
      - content: {length: 174, hash: 4a6c93d19c2a1916}
    relay: last

  - text: Where that empty hole is the player's own, they take the shells opposite.
    basis: attested
    quotes:
      - content: {length: 117, hash: 7703ebae9361af84}
    take: {in: own, holds: 1, from: opposite}

  - text: A last shell in the store ends the turn.
    basis: inferred
    because: The written rules sow on from any hole with shells but a store, and give no further turn.

  - text: The side with more shells in its store wins.
    basis: attested
    quotes:
      - content: {length: 60, hash: 6e52a921ffad03c1}
    win: most

  - text: A side with an empty row passes, and play goes on until the board is bare.
    basis: inferred
    because: Fritz gives no ending, but says that the last few shells can drag the game out.
    quotes:
      - content: {length: 88, hash: aef49e951ce6c5f2}
    blocked: passes
    rest: nobody

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing stored.
    basis: conjectured
    because: The rules name no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
