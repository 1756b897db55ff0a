format: 1
id: hufesay
version: 1
name: Hufesay
evidence: DLP.Evidence.1225
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 37, hash: 8dc20a6232243f5f}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 135, hash: fc8a453e469a2e1e}
    direction: anticlockwise

  - text: A last seed that falls on others is lifted with them, and sowing goes on. One that finds an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 101, hash: 17382e9e5915d0f0}
    relay: last

  - text: If that empty hole is the sower's own, the seeds across from it are taken. The last seed stays.
    basis: attested
    quotes:
      - content: {length: 127, hash: 14a41f30d80f0ba2}
    take: {in: own, holds: 1, from: opposite}

  - text: A side with no move passes until seeds come back to it.
    basis: attested
    quotes:
      - content: {length: 132, hash: 08e78f1a1fec5598}
    blocked: passes

  - text: The game ends when one seed is left, which counts for the owner of its row.
    basis: inferred
    because: A lone seed can never be taken. Pankhurst ends Jimafesosh in this way.
    quotes:
      - evidence: DLP.Evidence.1231
        content: {length: 111, hash: c30c7647a7e84bf8}
    end: {board: 1}
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: summarised
    quotes:
      - rules: {length: 101, hash: 79828ebc3113d3a8}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
