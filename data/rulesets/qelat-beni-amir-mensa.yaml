format: 1
id: qelat-beni-amir-mensa
version: 1
name: Qelat (Beni Amir-Mensa)
evidence: DLP.Evidence.1387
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

  - text: A player lifts one of their own holes, and sows a single lap.
    basis: attested
    quotes:
      - content: {length: 41, hash: 574ddb1fbc58b142}
      - content: {length: 56, hash: 53c9eef243eda709}
    lift: own

  - text: The left half of a player's row is sown clockwise, and the right half anticlockwise.
    basis: attested
    quotes:
      - content: {length: 136, hash: 53e5c7ac4276c8a0}
    direction: {clockwise: a1..c1, anticlockwise: d1..f1}

  - text: A last seed that makes four claims its hole, if that is a corner of the board, or next to a corner in the enemy's row. Nobody lifts it again.
    basis: attested
    quotes:
      - content: {length: 86, hash: 005df65233da0cf2}
      - content: {length: 120, hash: de86985cd4bd95f8}
    claim: {in: a1 f1 a2 b2 e2 f2, holds: 4}

  - text: A side with no move passes, and the game ends when neither can move.
    basis: inferred
    because: The summary ends the game only when nobody can move, so one side alone must wait.
    quotes:
      - rules: {length: 24, hash: 1e8c70a1c27d85c8}
    blocked: passes

  - text: The side with more seeds in its claimed holes wins.
    basis: attested
    quotes:
      - content: {length: 71, hash: ad23b8fba98168df}
    win: most
    rest: nobody

  - text: Large stakes rode on the game, such as cattle or land.
    basis: attested
    quotes:
      - content: {length: 64, hash: 62d101d071847951}
    played: no

  - text: South begins, and the game stops after 200 turns with no new claim.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    quiet: 200
