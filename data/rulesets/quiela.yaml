format: 1
id: quiela
version: 1
name: Quiela
evidence: DLP.Evidence.735
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Silva 1995.

sides:
  south: {}
  north: {}

clauses:
  - text: There are four rows of seven holes. Each outer hole starts with three seeds.
    basis: attested
    quotes:
      - content: {length: 14, hash: e7a8293c84f0750f}
      - content: {length: 55, hash: 3449f3302acc4f2d}
    board: [pits: {rows: 4, holes: 7}]
    seeds: a1..g1*3

  - text: >-
      Each side may first rearrange its seeds. No outer hole may have more than its left neighbour, and the inner row may have
      two single seeds at most.
    basis: attested
    quotes:
      - content: {length: 50, hash: 0e9048c7f7f6a66a}
      - content: {length: 150, hash: b0807bb08ac515ef}
    played: no

  - text: Sowing goes anticlockwise, and goes on from a last seed that falls on others, until one falls in an empty hole.
    basis: summarised
    quotes:
      - rules: {length: 145, hash: d69e7d64e9c42f12}
    direction: anticlockwise
    relay: last

  - text: A last seed in an empty inner hole takes the inner hole facing it, if that has seeds, and with it the hole behind.
    basis: summarised
    quotes:
      - rules: {length: 168, hash: 75e16ac4a6683ba3}
    take: {in: inner, holds: 1, opposite: 1+, from: opposite behind}

  - text: A single seed is lifted only by a player who has no fuller hole.
    basis: inferred
    because: >-
      The written rules speak of moving single seeds only in the last phase, and Silva has a fuller hole played while there is
      one.
    quotes:
      - content: {length: 79, hash: 6ef2d5633566efca}
    forbid: {holds: 1, unless: forced}

  - text: Once a side has only single seeds, each may move only into an empty hole.
    basis: attested
    quotes:
      - content: {length: 58, hash: e58176997366839d}
      - content: {length: 38, hash: 8edd79e4f715c0ef}
    forbid: {holds: 1, next: 1+}

  - text: >-
      Of the fuller holes, the one furthest along from the left outer hole must be played. Against an enemy who has only single
      seeds, a single seed may be played to capture.
    basis: attested
    quotes:
      - content: {length: 84, hash: ed4c6e51d44dfc66}
      - content: {length: 114, hash: 8938ecb52bdec2db}
    played: no

  - text: >-
      The first sowing of the left outer hole may begin in that hole. A threatened single seed near the end of the inner row may
      escape to the outer row.
    basis: summarised
    quotes:
      - rules: {length: 105, hash: 892981f785719879}
      - rules: {length: 155, hash: 35c8182ad9dda88b}
    played: no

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
