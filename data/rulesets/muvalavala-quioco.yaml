format: 1
id: muvalavala-quioco
version: 1
name: Muvalavala (Quioco)
evidence: DLP.Evidence.714
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Silva 1995.

sides:
  south: {}
  north: {}

options:
  captured-lap:
    question: Does the turn go on once captured seeds have been sown?
    values:
      goes-on: The rules make no exception for that lap.
      last: They do not say that it leads to another, and in Ludii it never does.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {captured-lap: last}

clauses:
  - text: The board has four rows of 6 to 16 holes. Six is played here.
    basis: attested
    quotes:
      - content: {length: 20, hash: 740b2d7312ed271f}
    board: [pits: {rows: 4, holes: 6}]

  - text: A side puts two seeds in each outer hole but the leftmost, which gets twice as many as a row has holes.
    basis: attested
    quotes:
      - content: {length: 127, hash: 501cc5e2357cb5d8}
    seeds: a1*12

  - text: The pairs are spread singly over both rows, leaving out the left column. Play here starts from that position.
    basis: attested
    quotes:
      - content: {length: 68, hash: 89288079309e389b}
      - content: {length: 94, hash: 02105ab9a34d5947}
    seeds: b1..f2

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 57, hash: c5247bdb8f68ca82}
    direction: anticlockwise

  - text: A single seed may not be lifted, so each side begins with its heap.
    basis: attested
    quotes:
      - content: {length: 118, hash: 88f9687fb7cc81d1}
    forbid: {holds: 1}

  - text: >-
      A last seed that falls on others in the inner row, facing an occupied hole, takes that hole and the one behind. They are
      sown onward from the capturing hole, as a lap like any other.
    when: {captured-lap: goes-on}
    basis: summarised
    quotes:
      - rules: {length: 283, hash: d5196ba54a2643f1}
    take: {in: inner, holds: 2+, opposite: 1+, from: opposite behind, then: sow-on}

  - text: >-
      A last seed that falls on others in the inner row, facing an occupied hole, takes that hole and the one behind. They are
      sown onward from the capturing hole, and that ends the turn.
    when: {captured-lap: last}
    basis: conjectured
    because: The written rules do not say what follows the sowing of captured seeds. Ludii stops there.
    take: {in: inner, holds: 2+, opposite: 1+, from: opposite behind, then: sow-on, last-lap: yes}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One in an empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 100, hash: 355e1a4c638287fe}
      - rules: {length: 52, hash: 8a8cb0e85007a2ea}
    relay: last

  - text: A side that has no move loses.
    basis: inferred
    because: The summary ends the game there, and names no winner. Such a side has only single seeds, or none.
    quotes:
      - rules: {length: 32, hash: 26b955750a68e20b}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
