format: 1
id: qelat
version: 1
name: Qelat
evidence: DLP.Evidence.1168
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  toll:
    question: How many seeds does a last seed win from a hole that the enemy has claimed?
    values:
      1: The Digital Ludeme Project's rules name one, and are silent on the seed just sown.
      2: Pankhurst puts the last seed aside too.
  empty-claim:
    question: Does a last seed in the enemy's empty claim earn another move?
    values:
      stops: Pankhurst says only that the seed is taken.
      again: Other takings from a claim do, and no exception is stated.

readings:
  source:
    name: As Pankhurst has it
    options: {toll: 2}
  dlp-playable:
    name: As the Digital Ludeme Project plays it
    options: {toll: 2}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 45, hash: c5307681a2f64741}
      - evidence: DLP.Evidence.1299
        content: {length: 41, hash: fd83ff137860406c}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 41, hash: 574ddb1fbc58b142}
      - content: {length: 91, hash: 5e59c4bf480f6d37}
    direction: anticlockwise

  - text: A last seed that makes four in an enemy hole claims that hole, and ends the turn. Nobody lifts it again, and its seeds count for the claimant.
    basis: attested
    quotes:
      - content: {length: 131, hash: 7e62d9d2bd054347}
      - content: {length: 66, hash: e7e845163cf341c0}
    claim: {in: enemy, holds: 4}

  - text: Any other last seed that falls on seeds in an unclaimed hole is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 163, hash: 671ae0d5d6dca3bb}
    relay: last

  - text: A last seed that falls on seeds in the enemy's claim wins one of them, and the sower plays again.
    when: {toll: 1}
    basis: summarised
    quotes:
      - rules: {length: 119, hash: 9172e01862129c76}
    take: {in: enemy-claim, holds: 2+, most: 1, then: again}

  - text: A last seed that falls on seeds in the enemy's claim is taken with one of them, and the sower plays again.
    when: {toll: 2}
    basis: attested
    quotes:
      - content: {length: 113, hash: e59220e839ca5063}
      - content: {length: 67, hash: 0b66fbb3e51f3968}
    take: {in: enemy-claim, holds: 2+, most: 2, then: again}

  - text: Where that hole was empty, the last seed alone is taken, and the turn ends.
    when: {empty-claim: stops}
    basis: inferred
    because: Pankhurst has the seed taken, and does not say whether the turn goes on. Elsewhere an empty hole ends it.
    quotes:
      - content: {length: 85, hash: 1c478f4a0dab9f69}
    take: {in: enemy-claim, holds: 1}

  - text: Where that hole was empty, the last seed alone is taken, and the sower still plays again.
    when: {empty-claim: again}
    basis: inferred
    because: Pankhurst gives another move for eating from a claim, and this may count as eating.
    quotes:
      - content: {length: 85, hash: 1c478f4a0dab9f69}
    take: {in: enemy-claim, holds: 1, then: again}

  - text: A side with no move passes, and the game ends when neither can move.
    basis: attested
    quotes:
      - content: {length: 181, hash: 43dff1b6eeffd2c2}
    blocked: passes
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: attested
    quotes:
      - content: {length: 55, hash: fd25fcb848c34ec1}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
