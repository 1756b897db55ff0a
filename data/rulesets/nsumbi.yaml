format: 1
id: nsumbi
version: 1
name: Nsumbi
evidence: DLP.Evidence.662
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Townshend 1977.

sides:
  south: {}
  north: {}

clauses:
  - text: There are four rows of eight holes.
    basis: summarised
    quotes:
      - rules: {length: 9, hash: 78fcef503c6a22ad}
    board: [pits: {rows: 4, holes: 8}]

  - text: Every hole starts with two seeds.
    basis: attested
    quotes:
      - content: {length: 32, hash: 1d385e37f6df2181}
    seeds: 2

  - text: A player lifts one of their own holes, and sows it anticlockwise round their own two rows.
    basis: reported
    direction: anticlockwise

  - text: A single seed may not be lifted.
    basis: attested
    quotes:
      - content: {length: 38, hash: ad4147dbc0fa9ff5}
    forbid: {holds: 1}

  - text: >-
      A last seed that falls on others in the inner row takes the two enemy holes in line, if both have seeds. They are sown on
      the taker's side, beginning where the last lap began, and may capture again.
    basis: attested
    quotes:
      - content: {length: 147, hash: 797c77ae27809c5e}
      - content: {length: 122, hash: f7fe1acf85b3741c}
    take: {in: inner, holds: 2+, opposite: 1+, behind: 1+, from: opposite behind, then: sow-into-lifted}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 51, hash: 2e2af5ae43d44df7}
      - content: {length: 149, hash: c51ced19dd54230d}
    relay: last

  - text: Neither side captures in its first turn.
    basis: attested
    quotes:
      - content: {length: 61, hash: 5b4af61b6b10a1b3}
    truce: 1

  - text: A side loses when none of its holes has two seeds.
    basis: attested
    quotes:
      - content: {length: 61, hash: 9019f862fd074280}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
