format: 1
id: selus-massawa
version: 1
name: Selus (Massawa)
evidence: DLP.Evidence.1401
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  empty-claim:
    question: What becomes of a last seed in an empty claimed hole?
    values:
      stays: The Digital Ludeme Project's rules of 2023 capture only where the hole had seeds.
      taken: Pankhurst has the sower take it.

readings:
  source:
    name: As Pankhurst has it
    options: {empty-claim: taken}

clauses:
  - text: The board has three rows of six, with three seeds to a hole.
    basis: attested
    quotes:
      - content: {length: 48, hash: e9892bb5adb8418c}
    board: [pits: {rows: 3, holes: 6}]
    seeds: 3

  - text: A side owns its near row and the right half of the middle one. Sowing starts in any of these holes, and runs rightwards along the near row, back along the half row, and then round the enemy's holes.
    basis: summarised
    quotes:
      - rules: {length: 76, hash: 648fe389c983460e}
      - rules: {length: 136, hash: 50f0094ee3282818}
    direction: anticlockwise

  - text: A last seed that makes four claims its hole, on either side, and ends the turn. Nobody lifts it again. South's first turn claims nothing.
    basis: attested
    quotes:
      - content: {length: 170, hash: eb36ec027af198d3}
      - content: {length: 51, hash: 008673097377b2e1}
    claim: {holds: 4}
    truce: {south: 1, north: 0}

  - text: Any other last seed that falls on seeds in an unclaimed hole is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 132, hash: ab0e5e91e1b51b53}
    relay: last

  - text: >-
      The left end of each near row is that side's eye. Where the enemy's eye is claimed, by either side, a last seed that falls
      on seeds there is taken with one of them, and the sower plays again.
    basis: attested
    quotes:
      - content: {length: 69, hash: 5034c398c7c8ff6e}
      - content: {length: 66, hash: 031278ab29295e13}
      - content: {length: 70, hash: 35476e5aad047540}
    take: {in: own-claim enemy-claim, outside: a1..f2 a3..e3, holds: 2+, most: 2, then: again}

  - text: So it is in any hole that the sower has claimed, except their own eye. Nobody takes from their own eye.
    basis: attested
    quotes:
      - content: {length: 58, hash: e5fb6e20c88a59aa}
      - content: {length: 49, hash: 70842c7a2ab7becb}
    take: {in: own-claim, outside: a1, holds: 2+, most: 2, then: again}

  - text: In a hole that the enemy has claimed, other than an eye, it takes the same two, but the turn ends.
    basis: attested
    quotes:
      - content: {length: 68, hash: b6a516b84c941418}
    take: {in: enemy-claim, outside: a1, holds: 2+, most: 2}

  - text: Where the enemy's eye is claimed and empty, a last seed there is taken alone, and the sower plays again.
    when: {empty-claim: taken}
    basis: attested
    quotes:
      - content: {length: 73, hash: 382156f767f59757}
      - content: {length: 66, hash: 031278ab29295e13}
    take: {in: own-claim enemy-claim, outside: a1..f2 a3..e3, holds: 1, then: again}

  - text: So it is in an empty hole that the sower has claimed, except their own eye.
    when: {empty-claim: taken}
    basis: attested
    quotes:
      - content: {length: 120, hash: c95a7fb44f568141}
    take: {in: own-claim, outside: a1, holds: 1, then: again}

  - text: In an empty hole that the enemy has claimed, other than an eye, it is taken alone, and the turn ends.
    when: {empty-claim: taken}
    basis: attested
    quotes:
      - content: {length: 73, hash: 382156f767f59757}
      - content: {length: 68, hash: b6a516b84c941418}
    take: {in: enemy-claim, outside: a1, holds: 1}

  - text: A side with no move passes. When neither can move, the one with more seeds stored and claimed wins.
    basis: inferred
    because: A round lasts until no seed is in play, so one side alone must wait. Whoever has more is then ahead.
    quotes:
      - rules: {length: 93, hash: b79bdc6f04ee5a67}
    blocked: passes
    rest: owner
    win: most

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: summarised
    quotes:
      - rules: {length: 56, hash: f40bb1aa35bd34b3}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
