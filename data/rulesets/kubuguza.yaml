format: 1
id: kubuguza
version: 1
name: Kubuguza
evidence: DLP.Evidence.1241
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Merriam 1953.

sides:
  south: {}
  north: {}

clauses:
  - text: There are four rows of eight holes. The inner holes start with four seeds, and the outer ones with none.
    basis: summarised
    quotes:
      - rules: {length: 53, hash: 61b9d427983e4e55}
    board: [pits: {rows: 4, holes: 8}]
    seeds: a2..h2*4

  - text: Sowing goes anticlockwise, and a single seed may not be lifted.
    basis: summarised
    quotes:
      - rules: {length: 67, hash: 8aa0e14e842d3be9}
    direction: anticlockwise
    forbid: {holds: 1}

  - text: >-
      A last seed that falls on others in the inner row takes the two enemy holes in line, if both have seeds. They are sown
      afresh from the hole that was last lifted.
    basis: summarised
    quotes:
      - rules: {length: 307, hash: 6964c005c3a7586f}
    take: {in: inner, holds: 2+, opposite: 1+, behind: 1+, from: opposite behind, then: sow-from-lifted}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One in an empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 98, hash: dcb5841333bff24d}
      - rules: {length: 52, hash: 1aef3616c0cdcc97}
    relay: last

  - text: Neither side captures in its first turn.
    basis: summarised
    quotes:
      - rules: {length: 35, hash: a3572b053b3f2949}
    truce: 1

  - text: >-
      A lap may go clockwise, if it captures, from either end of the outer row, or from the inner hole next to either end. This
      holds in the middle of a turn too.
    basis: summarised
    quotes:
      - rules: {length: 367, hash: 77c9a86644727758}
    reverse: {from: a1 h1 b2 g2, laps: first relay captured}

  - text: A side that has no move loses.
    basis: conjectured
    because: The rules give no ending. This is how Mweso and Choro end.
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
