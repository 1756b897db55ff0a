format: 1
id: pereauni
version: 1
name: Pereauni
evidence: DLP.Evidence.684
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Driberg 1927 and Murray 1951.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side owns two rows of eight holes, with two seeds apiece.
    basis: attested
    quotes:
      - content: {length: 42, hash: 27ffe31623788c59}
      - content: {length: 57, hash: 8b75161e5dc1f2ee}
    board: [pits: {rows: 4, holes: 8}]
    seeds: 2

  - text: A player lifts any of their holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 116, hash: aee222c877fec55d}
      - content: {length: 64, hash: 7cd23f02a39297c8}
    direction: anticlockwise

  - text: A single seed may not be lifted.
    basis: attested
    quotes:
      - content: {length: 63, hash: d8e2b3a9b939244c}
    forbid: {holds: 1}

  - text: Each side's opening turn begins in its outer row.
    basis: summarised
    quotes:
      - rules: {length: 42, hash: e44251f406745f7e}
    forbid: {turn: 1, in: inner}

  - text: >-
      The sides play their openings at the same time, and whoever ends first has the next turn. Until an opening reaches the
      inner row, it also captures from the outer one.
    basis: attested
    quotes:
      - content: {length: 118, hash: 4fafdbc445409158}
      - content: {length: 155, hash: f21dba0529c9b392}
    played: no

  - text: >-
      A last seed that falls on others in the inner row takes the two enemy holes in line, if both have seeds. They are sown
      afresh from the hole that was last lifted, and may capture again.
    basis: attested
    quotes:
      - content: {length: 253, hash: 63b7e53a016125f6}
      - content: {length: 35, hash: ff98def7114a8a02}
      - content: {length: 52, hash: 349acda516e6e755}
    take: {in: inner, holds: 2+, opposite: 1+, behind: 1+, from: opposite behind, then: sow-from-lifted}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 227, hash: c2e3f0ef0cf8104e}
    relay: last

  - text: A side that has no move loses.
    basis: attested
    quotes:
      - content: {length: 94, hash: 7830bd34127f10fe}
    blocked: loses

  - text: >-
      Here the openings are played in turn, and South begins. A sowing that would never end is not allowed, and 200 turns with
      nothing taken make a draw.
    basis: conjectured
    because: A race between two hands cannot be played by turns, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
