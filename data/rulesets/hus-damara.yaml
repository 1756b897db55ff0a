format: 1
id: hus-damara
version: 1
name: Hus (Damara)
evidence: DLP.Evidence.773
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Vedder 1923 and Townshend 1977.

sides:
  south: {}
  north: {}

options:
  inner-row:
    question: How much of the inner row is filled?
    values:
      four: The Digital Ludeme Project's rules fill four holes.
      half: Vedder and Wagner fill half the row.
  needs:
    question: Which enemy holes must have seeds for a capture?
    values:
      both: The Digital Ludeme Project's rules ask for both.
      front: Vedder and Wagner ask only for the inner one.

readings:
  source:
    name: As Vedder has it
    options: {inner-row: half, needs: front}

clauses:
  - text: Each side owns two rows, of an even number of holes from 12 to 24. Twelve is played here.
    basis: attested
    quotes:
      - content: {length: 94, hash: 2dfa744e8866ac4a}
      - content: {length: 57, hash: 08c242da52fd6992}
    board: [pits: {rows: 4, holes: 12}]

  - text: Two seeds go in every outer hole, and in the four inner holes at the player's right.
    when: {inner-row: four}
    basis: summarised
    quotes:
      - rules: {length: 138, hash: f3b93b92207d34ea}
    seeds: a1..l1*2 i2..l2*2

  - text: Two seeds go in every outer hole, and in the right half of the inner row.
    when: {inner-row: half}
    basis: attested
    quotes:
      - content: {length: 130, hash: b091e254556bdd11}
    seeds: a1..l1*2 g2..l2*2

  - text: A player lifts one of their own holes, and sows it anticlockwise round their own two rows.
    basis: attested
    quotes:
      - content: {length: 88, hash: f392699a4badb4a6}
      - content: {length: 119, hash: dbb607265f69b336}
    direction: anticlockwise

  - text: A single seed may not be lifted.
    basis: attested
    quotes:
      - content: {length: 75, hash: d9f33cc0ab6e8738}
    forbid: {holds: 1}

  - text: >-
      A last seed that falls on others in the inner row takes the two enemy holes in line, if both have seeds. They are sown
      onward from the capturing hole.
    when: {needs: both}
    basis: summarised
    quotes:
      - rules: {length: 214, hash: b4f5c9306da7d27a}
    take: {in: inner, holds: 2+, opposite: 1+, behind: 1+, from: opposite behind, then: sow-on}

  - text: >-
      A last seed that falls on others in the inner row, facing an occupied hole, takes that hole and the one behind. They are
      sown onward from the capturing hole.
    when: {needs: front}
    basis: attested
    quotes:
      - content: {length: 244, hash: eb98373d9a7f9930}
      - evidence: DLP.Evidence.1171
        content: {length: 71, hash: d84f2f509a0ae675}
    take: {in: inner, holds: 2+, opposite: 1+, from: opposite behind, then: sow-on}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 89, hash: fc2b0f701cac4101}
      - content: {length: 76, hash: 8ad1ad36c9cecc2f}
    relay: last

  - text: A side that has no move loses.
    basis: attested
    quotes:
      - content: {length: 41, hash: a597ecc9921fb7c9}
      - evidence: DLP.Evidence.1171
        content: {length: 32, hash: 6e8e062345b40911}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
