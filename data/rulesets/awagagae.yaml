format: 1
id: awagagae
version: 1
name: Awagagae
evidence: DLP.Evidence.1296
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  toll:
    question: How many seeds does a last seed win from a hole that the enemy has claimed?
    values:
      1: The Digital Ludeme Project's rules speak of one.
      2: In Pankhurst's account of Qelat, the last seed is taken along with one from the hole.

readings:
  source:
    name: As Pankhurst has it
    options: {toll: 2}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 46, hash: e44f1bea7283d799}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 82, hash: a1d1e72033db0e4f}
    direction: anticlockwise

  - text: A last seed that makes four in an enemy hole claims that hole, and ends the turn. Nobody lifts it again, and its seeds count for the claimant.
    basis: summarised
    quotes:
      - rules: {length: 96, hash: 8204fc8d88752567}
      - rules: {length: 79, hash: 6b088e8d8b982a20}
    claim: {in: enemy, holds: 4}

  - text: Any other last seed that falls on seeds in an unclaimed hole is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 127, hash: e65bd2898d80acc1}
    relay: last

  - text: >-
      A player's first turn that ends in a hole claimed by the enemy takes nothing. Each later one wins one seed from that
      hole, and stops there.
    when: {toll: 1}
    basis: summarised
    quotes:
      - rules: {length: 131, hash: 28f3d25335d8e57a}
    take: {in: enemy-claim, used: yes, most: 1}

  - text: >-
      A player's first turn that ends in a hole claimed by the enemy takes nothing. Each later one takes the last seed with
      one more from that hole, and stops there.
    when: {toll: 2}
    basis: attested
    quotes:
      - content: {length: 54, hash: 814e98b417984ebc}
      - content: {length: 31, hash: 07735387829b31eb}
      - evidence: DLP.Evidence.1168
        content: {length: 113, hash: e59220e839ca5063}
    take: {in: enemy-claim, used: yes, most: 2}

  - text: A side with no move passes, and the game ends when neither can move.
    basis: summarised
    quotes:
      - rules: {length: 52, hash: c3ae1a6ad77dae15}
      - rules: {length: 92, hash: 1fd67b780650fdf5}
    blocked: passes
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
