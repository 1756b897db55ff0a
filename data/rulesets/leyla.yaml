format: 1
id: leyla
version: 1
name: Leyla
evidence: DLP.Evidence.1250
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - content: {length: 17, hash: 7ecd4a80b9f3a1e4}
      - content: {length: 24, hash: ec1f96dd0d3b9278}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it clockwise.
    basis: summarised
    quotes:
      - content: {length: 27, hash: c9f6cc370677699f}
      - content: {length: 73, hash: bcd8e9da9da29700}
    direction: clockwise

  - text: A last seed that makes four in an enemy hole claims it and the hole across from it, and ends the turn. Nobody lifts them again, and their seeds count for the claimant.
    basis: summarised
    quotes:
      - content: {length: 142, hash: c4f71a617823b06b}
      - content: {length: 45, hash: 02ed99dd54026e92}
    claim: {in: enemy, holds: 4, from: hole opposite}

  - text: Any other last seed that falls on seeds in an unclaimed hole is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - content: {length: 102, hash: c4cd7a3b7f3e3c5c}
    relay: last

  - text: A last seed in the enemy's claim is taken, with one more if there is any, and the turn ends.
    basis: summarised
    quotes:
      - content: {length: 117, hash: 0105eac291f42a4c}
    take: {in: enemy-claim, most: 2}

  - text: The claimant evened out the seeds of the pair from time to time. Here they stay where they fall.
    basis: summarised
    quotes:
      - content: {length: 66, hash: ae6c777fe65f1910}
    played: no

  - text: The game ends when the side to move cannot, and the other takes the unclaimed seeds of its own row.
    basis: summarised
    quotes:
      - content: {length: 128, hash: 3d14cbcae7cd1a96}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match runs over many rounds, on as many holes as the poorer side can fill. One round is played here.
    basis: summarised
    quotes:
      - content: {length: 62, hash: d68249c6b6c029d4}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
