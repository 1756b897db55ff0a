format: 1
id: rabe
version: 1
name: Rab'e
evidence: DLP.Evidence.1394
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: The board has three rows of six, with four seeds to a hole.
    basis: attested
    quotes:
      - content: {length: 44, hash: c9c13ab38ac35417}
    board: [pits: {rows: 3, holes: 6}]
    seeds: 4

  - text: A side owns its near row and the right half of the middle one.
    basis: summarised
    quotes:
      - rules: {length: 69, hash: 546f6c054e04a88f}
    own: a1..f1 d2..f2

  - text: A player lifts one of their own holes. Sowing runs rightwards along their near row, back along their half of the middle row, and then round the enemy's holes as the enemy sows them.
    basis: summarised
    quotes:
      - rules: {length: 163, hash: 83768bb366786b15}
    direction: anticlockwise

  - text: A four made in the course of a lap goes at once to the sower, whoever owns the hole.
    basis: attested
    quotes:
      - content: {length: 103, hash: bb89aea61910c2b0}
    take-passing: {holds: 4}

  - text: A four made by the last seed goes to the sower too, and ends the turn.
    basis: attested
    quotes:
      - content: {length: 70, hash: f895776beeff3ccc}
    take: {holds: 4}

  - text: Any other last seed that falls on seeds is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 137, hash: ece1228baf0e8219}
    relay: last

  - text: The game ends when the side to move has no seeds, and the other takes what is left.
    basis: summarised
    quotes:
      - rules: {length: 95, hash: c474f698b076dda9}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match goes on by rounds until one player has every seed. One round is played here.
    basis: summarised
    quotes:
      - rules: {length: 65, hash: 5ccb545756cda65f}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
