format: 1
id: spreta
version: 1
name: Spreta
evidence: DLP.Evidence.1413
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Sanderson 1913.

sides:
  south: {}
  north: {}

clauses:
  - text: The board has four rows of ten or twelve holes. Ten is played here.
    basis: summarised
    quotes:
      - rules: {length: 30, hash: df54b29290473e20}
    board: [pits: {rows: 4, holes: 10}]

  - text: Holes start with one seed. In the inner row, the third from the player's left has two, and the last has none.
    basis: attested
    quotes:
      - content: {length: 138, hash: 84858d75c075055f}
    seeds: a1..j1 a2..b2 c2*2 d2..i2

  - text: The hole with two seeds is sown first.
    basis: attested
    quotes:
      - content: {length: 38, hash: 5b8afde266269f4c}
    forbid: {turn: 1, outside: c2, unless: forced}

  - text: Sowing goes anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 40, hash: c73679f7e8e3f2c7}
    direction: anticlockwise

  - text: A last seed that falls on others is lifted with them, and sowing goes on.
    basis: summarised
    quotes:
      - rules: {length: 76, hash: 56e1c4e47e9988c4}
    relay: last

  - text: >-
      A last seed in an empty inner hole takes the inner hole facing it, if that has seeds, and with it the hole behind. The
      player then empties any two other enemy holes.
    basis: inferred
    because: The summary does not name the last seed's row, but only an inner hole faces the enemy's.
    quotes:
      - rules: {length: 244, hash: 48a1574e8664a61c}
    take: {in: inner, holds: 1, opposite: 1+, from: opposite behind, extra: 2}

  - text: A single seed may be lifted only by a player who has no fuller hole.
    basis: summarised
    quotes:
      - rules: {length: 67, hash: a0ca2ff6b4e1be7f}
    forbid: {holds: 1, unless: forced}

  - text: Even then it may move only into an empty hole.
    basis: summarised
    quotes:
      - rules: {length: 31, hash: d73ebb25f2c2dd34}
    forbid: {holds: 1, next: 1+}

  - text: A side loses when all its seeds have been taken.
    basis: summarised
    quotes:
      - rules: {length: 51, hash: b3457c5dfc2689fb}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
