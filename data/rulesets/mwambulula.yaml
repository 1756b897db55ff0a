format: 1
id: mwambulula
version: 1
name: Mwambulula
evidence: DLP.Evidence.738
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Chaplin 1956.

sides:
  south: {}
  north: {}

options:
  clearing:
    question: How are the inner rows cleared?
    values:
      at-once: Chaplin has them cleared at once.
      by-turns: The Digital Ludeme Project's rules do not say, and Ludii empties one hole a turn.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {clearing: by-turns}

clauses:
  - text: There are four rows of eight holes, with two seeds apiece.
    basis: attested
    quotes:
      - content: {length: 27, hash: 51cc826ea496a0c2}
    board: [pits: {rows: 4, holes: 8}]
    seeds: 2

  - text: Each side first empties its whole inner row into a reserve.
    when: {clearing: at-once}
    basis: attested
    quotes:
      - content: {length: 40, hash: 481e1f08d95be366}
    prepare: {shift: {from: a2..h2, to: store}}

  - text: The sides first take turns to empty their inner holes into a reserve, one hole at a time.
    when: {clearing: by-turns}
    basis: conjectured
    because: The written rules do not say how the row is cleared. Ludii does it so, and reaches the same position.
    prepare: {turns: 8, choose: inner, shift: {from: chosen, to: store}}

  - text: Sowing goes anticlockwise.
    basis: attested
    quotes:
      - content: {length: 21, hash: 5a2eb88e4d750a8e}
    direction: anticlockwise

  - text: >-
      A last seed that falls on others takes both enemy holes in its column, if the front one has seeds. They are sown on the
      taker's side, beginning in the hole that was last lifted.
    basis: attested
    quotes:
      - content: {length: 92, hash: 88fb67355392199a}
      - content: {length: 91, hash: f6b05dc1f5681254}
    take: {holds: 2+, opposite: 1+, from: opposite behind, then: sow-into-lifted}

  - text: Where it can take nothing, that hole is lifted and sown on.
    basis: attested
    quotes:
      - content: {length: 50, hash: 4f2193ce81088ea7}
    relay: last

  - text: A player who is short of seeds may at any time deal out the reserve, a seed to each of their holes.
    basis: attested
    quotes:
      - content: {length: 104, hash: 8d3bab8fde2ae14c}
    played: no

  - text: A side that has no move loses.
    basis: reported
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
