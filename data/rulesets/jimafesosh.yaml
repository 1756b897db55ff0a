format: 1
id: jimafesosh
version: 1
name: Jimafesosh
evidence: DLP.Evidence.1231
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 42, hash: e55352a05d5485e5}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: South opens by tipping every second hole into the next, from its right end round the board. It then sows the last heap of eight.
    basis: attested
    quotes:
      - content: {length: 95, hash: 8882507c198a8534}
      - content: {length: 109, hash: 175e43ebe5cf7964}
    side: south
    prepare: {shift: {from: f1 e2 c2 a2 b1 d1, to: next}, lift: e1}

  - text: Sowing goes anticlockwise.
    basis: attested
    quotes:
      - content: {length: 39, hash: 0be91404a20fe512}
    direction: anticlockwise

  - text: Later turns begin from any hole of the player's own.
    basis: inferred
    because: Pankhurst's passage fixes only the opening, and this is the usual rule in his other games.
    lift: own

  - text: A last seed that falls on others is lifted with them, and sowing goes on. One that finds an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 81, hash: f31c9b872d2fc91a}
    relay: last

  - text: The seeds across from that empty hole are taken, whichever row it is in. The last seed stays.
    basis: attested
    quotes:
      - content: {length: 126, hash: 9ed5dcf149e160f4}
    take: {holds: 1, from: opposite}

  - text: A side with no move passes until seeds come back to it.
    basis: attested
    quotes:
      - content: {length: 110, hash: ef80f2d6f2f26813}
    blocked: passes

  - text: The game ends when one seed is left, which counts for the owner of its row.
    basis: attested
    quotes:
      - content: {length: 111, hash: c30c7647a7e84bf8}
    end: {board: 1}
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: attested
    quotes:
      - content: {length: 64, hash: ebe8b42d28009305}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
