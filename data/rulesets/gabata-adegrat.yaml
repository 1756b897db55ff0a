format: 1
id: gabata-adegrat
version: 1
name: Gabata (Adegrat)
evidence: DLP.Evidence.1212
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  empty-hole:
    question: Which hole must be empty for a capture?
    values:
      last: The Digital Ludeme Project's rules take it to be the one that gets the last seed.
      next: Pankhurst's words also fit the hole after that, which was to be lifted.

clauses:
  - text: Each side has a row of six holes, with three seeds apiece.
    basis: attested
    quotes:
      - content: {length: 42, hash: 26d3067bfde2bf2b}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 3

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 129, hash: 6b8b57e7c8bd402b}
    direction: anticlockwise

  - text: A last seed in an empty hole takes what the next hole has, in either row, and the turn ends.
    when: {empty-hole: last}
    basis: summarised
    quotes:
      - rules: {length: 79, hash: c8d4e3504336e5f7}
    take: {holds: 1, from: next}

  - text: After a last seed that falls on others, the next hole is lifted and sown. If it has no seeds, the turn is over.
    when: {empty-hole: last}
    basis: summarised
    quotes:
      - rules: {length: 90, hash: 49a11d7d82b86124}
    relay: {from: next, holds: 2+}

  - text: After each lap, the hole that follows the last seed is lifted and sown.
    when: {empty-hole: next}
    basis: attested
    quotes:
      - content: {length: 85, hash: f63f6edde591ff5d}
    relay: next

  - text: If that hole is empty, the sower takes what the one beyond it has, in either row, and the turn ends.
    when: {empty-hole: next}
    basis: inferred
    because: The empty hole that Pankhurst has the player arrive at may be the one that was to be lifted.
    quotes:
      - content: {length: 115, hash: 241c4089db924b57}
    take: {next: 0, from: beyond}

  - text: The game ends when the side to move has no seeds, and the other takes what is left.
    basis: attested
    quotes:
      - content: {length: 136, hash: e060914bbcb9c6b9}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: attested
    quotes:
      - content: {length: 61, hash: 474728183d9c565b}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
