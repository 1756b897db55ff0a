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
    basis: summarised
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
    basis: summarised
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

  - text: A last seed that falls on seeds in the sower's own claim is taken with one of them, and the sower plays again.
    basis: summarised
    quotes:
      - content: {length: 70, hash: 35476e5aad047540}
      - content: {length: 130, hash: fdf5fe601b181550}
    take: {in: own-claim, holds: 2+, most: 2, then: again}

  - text: In the enemy's claim it takes the same two, but the turn ends.
    basis: summarised
    quotes:
      - content: {length: 130, hash: fdf5fe601b181550}
    take: {in: enemy-claim, holds: 2+, most: 2}

  - text: The left end of each near row is that side's eye. Nobody eats from their own eye, and eating from the enemy's always earns another move. Here the eyes are like any other hole.
    basis: summarised
    quotes:
      - content: {length: 119, hash: 1b83ded6e6bab92d}
    played: no

  - text: A last seed in an empty claimed hole is taken alone, and the turn ends.
    when: {empty-claim: taken}
    basis: summarised
    quotes:
      - content: {length: 73, hash: 382156f767f59757}
    take: {in: own-claim enemy-claim, holds: 1}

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
