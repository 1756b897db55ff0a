format: 1
id: gabata-wuqro
version: 1
name: Gabata (Wuqro)
evidence: DLP.Evidence.1217
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with three seeds apiece.
    basis: attested
    quotes:
      - content: {length: 39, hash: b582ded016ae4f19}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 3

  - text: South opens by gathering all the seeds of its row, and sowing them on from the enemy's first hole.
    basis: attested
    quotes:
      - content: {length: 86, hash: e06e0e9fab94eb9f}
    side: south
    prepare: {shift: {from: a1..f1, to: hand}, sow-into: f2}

  - text: Nothing is taken in that opening.
    basis: attested
    quotes:
      - content: {length: 87, hash: 487d27e614a559fe}
    side: south
    truce: 1

  - text: Sowing goes anticlockwise, and later turns begin from any hole of the player's own.
    basis: attested
    quotes:
      - content: {length: 30, hash: 9b28333b32cf4ade}
      - content: {length: 48, hash: c619e6fca0a09eae}
    direction: anticlockwise

  - text: A four made in the course of a lap goes at once to the owner of its row.
    basis: inferred
    because: Pankhurst gives the owner every four that is formed, but does not say when it is picked up.
    quotes:
      - content: {length: 102, hash: 3da434a20cf01aa5}
    take-passing: {holds: 4, by: owner}

  - text: The Digital Ludeme Project's rules wait until the sowing is over, and give the owners the fours that are then on the board.
    basis: summarised
    quotes:
      - rules: {length: 76, hash: 4888be2ffde69fa0}
    played: no

  - text: A four made by the last seed goes to the sower, in either row, and the turn ends.
    basis: attested
    quotes:
      - content: {length: 81, hash: ff98c3078742101e}
      - content: {length: 56, hash: 1019853c9ac19e78}
    take: {holds: 4}

  - text: Any other last seed that falls on seeds is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 84, hash: 98de3f5e1f4b7e0f}
    relay: last

  - text: A side with no move passes. The game ends when only four seeds are left, and each side counts its own row.
    basis: conjectured
    because: Pankhurst leaves the last seeds to agreement, and says nothing of a side that cannot move.
    blocked: passes
    end: {board: 4}
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: The players share out the last few seeds by agreement, and go on to further rounds for holes. One round is played here, with no bargaining.
    basis: attested
    quotes:
      - content: {length: 64, hash: 9801847f672f4320}
      - content: {length: 29, hash: 07f5fec146e2c8f3}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
