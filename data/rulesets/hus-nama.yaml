format: 1
id: hus-nama
version: 1
name: Hus (Nama)
evidence: DLP.Evidence.653
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Schultze 1907.

sides:
  south: {}
  north: {}

options:
  openings:
    question: Which are the four openings?
    values:
      dlp: The Digital Ludeme Project's rules of 2023 count the holes from the centre.
      schultze: Schultze's numbers, counted from the right, make two of them different.

readings:
  source:
    name: As Schultze has it
    options: {openings: schultze}

clauses:
  - text: Each side owns two rows of 16 to 22 holes. Sixteen is played here.
    basis: attested
    quotes:
      - content: {length: 131, hash: 298302df5e536ec0}
    board: [pits: {rows: 4, holes: 16}]

  - text: Two seeds go in every outer hole, and in the right half of the inner row.
    basis: attested
    quotes:
      - content: {length: 114, hash: c4e36c2824d90802}
    seeds: a1..p1*2 i2..p2*2

  - text: >-
      Each side opens by moving one pair, a seed to a hole: j1 to k2 and l2, k1 to j2 and k2, i2 to j2 and k2, or h1 to i1 and
      j1.
    when: {openings: dlp}
    basis: reported
    prepare:
      - {shift: {from: j1, to: k2 l2, each: 1}}
      - {shift: {from: k1, to: j2 k2, each: 1}}
      - {shift: {from: i2, to: j2 k2, each: 1}}
      - {shift: {from: h1, to: i1 j1, each: 1}}

  - text: >-
      Each side opens by moving one pair, a seed to a hole: j1 to k2 and l2, i1 to j2 and k2, i2 to j2 and k2, or h1 to i2 and
      j2.
    when: {openings: schultze}
    basis: summarised
    quotes:
      - rules: {length: 398, hash: e87b6ffa9da0efa4}
    prepare:
      - {shift: {from: j1, to: k2 l2, each: 1}}
      - {shift: {from: i1, to: j2 k2, each: 1}}
      - {shift: {from: i2, to: j2 k2, each: 1}}
      - {shift: {from: h1, to: i2 j2, each: 1}}

  - text: After that a player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 86, hash: 1e12a69692705feb}
      - content: {length: 86, hash: afe62cd35d0fc30d}
    direction: anticlockwise

  - text: A single seed may not be lifted.
    basis: reported
    forbid: {holds: 1}

  - text: >-
      A last seed that falls on others takes both enemy holes in its column, if the inner one has seeds. They are sown onward on
      the taker's side.
    basis: attested
    quotes:
      - content: {length: 297, hash: e8cb8fcaa25e61e5}
      - content: {length: 84, hash: b6b7323ad50e2500}
    take: {holds: 2+, opposite: 1+, from: opposite behind, then: sow-on}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 218, hash: c455afd6294f2279}
    relay: last

  - text: A side that has no move loses.
    basis: inferred
    because: The written rules end the game there, and Schultze gives it to the side that has taken everything.
    quotes:
      - content: {length: 75, hash: d8f69a22978911bc}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
