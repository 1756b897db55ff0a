format: 1
id: gabata-shoa-i
version: 1
name: Gabata (Shoa I)
evidence: DLP.Evidence.1169
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971 and Cohen 1911.

sides:
  south: {}
  north: {}

options:
  after-eating:
    question: Does eating from the enemy's claim earn another move?
    values:
      stops: The Digital Ludeme Project's rules of 2023 mention none.
      again: The record's summary gives one, and Pankhurst's account of Leyla says that play went on in central Ethiopia.

readings:
  source:
    name: As Pankhurst has it
    options: {after-eating: again}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 31, hash: b9f5d7bdffddc6b4}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 87, hash: 0353a7be09d5ed9e}
    direction: anticlockwise

  - text: A last seed that makes four in an enemy hole claims that hole, and ends the turn. Nobody lifts it again, and its seeds count for the claimant.
    basis: summarised
    quotes:
      - rules: {length: 144, hash: 23e32c9318f82875}
      - rules: {length: 45, hash: 19f979dbbc4506bc}
    claim: {in: enemy, holds: 4}

  - text: Any other last seed that falls on seeds in an unclaimed hole is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 151, hash: eec042c393b65071}
    relay: last

  - text: A last seed in the enemy's claim is taken, with one more if there is any, and the turn ends.
    when: {after-eating: stops}
    basis: reported
    take: {in: enemy-claim, most: 2}

  - text: A last seed in the enemy's claim is taken, with one more if there is any, and the sower plays again.
    when: {after-eating: again}
    basis: summarised
    quotes:
      - rules: {length: 57, hash: d0971c072630c46e}
      - rules: {length: 76, hash: e7f865d308f29300}
    take: {in: enemy-claim, most: 2, then: again}

  - text: A side with no move passes, and the game ends when neither can move.
    basis: summarised
    quotes:
      - rules: {length: 28, hash: 6acc3a69244989ac}
      - rules: {length: 50, hash: 5efc42d667818bc3}
    blocked: passes
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: summarised
    quotes:
      - rules: {length: 90, hash: d0da375a7d6d278e}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The players drew lots for the first turn, which here is always south. A game must end.
    first: south
    endless: forbidden
    quiet: 200
