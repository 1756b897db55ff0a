format: 1
id: mefuvha
version: 1
name: Mefuvha
evidence: DLP.Evidence.649
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Stayt 1931.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side owns two rows, of an even number of holes from 6 to 28. Sixteen, a usual number, is played here.
    basis: attested
    quotes:
      - content: {length: 152, hash: dde8bce9eb03d8f2}
      - content: {length: 24, hash: b2f5923c595ff1c0}
    board: [pits: {rows: 4, holes: 16}]

  - text: Holes start with two seeds, but the inner row begins with none and then one, from the player's left.
    basis: attested
    quotes:
      - content: {length: 153, hash: 5df9c2062917ca1d}
    seeds: a1..p1*2 b2 c2..p2*2

  - text: A player lifts a hole, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 29, hash: b63f980c1d1faf4d}
      - content: {length: 60, hash: 9c707748ea5dd753}
    direction: anticlockwise

  - text: Each side opens with its third inner hole, counted from the left.
    basis: summarised
    quotes:
      - rules: {length: 98, hash: 903fc68288088008}
    forbid: {turn: 1, outside: c2, unless: forced}

  - text: A last seed that falls on others is lifted with them, and sowing goes on until one falls in an empty hole.
    basis: attested
    quotes:
      - content: {length: 176, hash: 038dd3b514265986}
    relay: last

  - text: >-
      A last seed in an empty inner hole takes the inner hole facing it, if that has seeds, and with it the hole behind. The
      player then empties any one other enemy hole, and the turn ends.
    basis: attested
    quotes:
      - content: {length: 58, hash: 425284c7fe6e0aa6}
      - content: {length: 168, hash: 4d25d782c948e081}
      - content: {length: 74, hash: dcb5bbcfab592eb8}
    take: {in: inner, holds: 1, opposite: 1+, from: opposite behind, extra: 1}

  - text: A single seed may be lifted only where there is no fuller hole.
    basis: attested
    quotes:
      - content: {length: 67, hash: 764fb56a2ecd6745}
    forbid: {holds: 1, unless: forced}

  - text: A side loses when all its seeds have been taken.
    basis: attested
    quotes:
      - content: {length: 58, hash: 877b48a27407807f}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
