format: 1
id: kanji-guti
version: 1
name: Kanji Guti
evidence: DLP.Evidence.742
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Gupta 1923.

sides:
  south: {}
  north: {}

options:
  middle:
    question: May sowing go on from the middle pair?
    values:
      sown-on: The Digital Ludeme Project's rules only forbid beginning there.
      never-lifted: Gupta says that their seeds can be captured, but not taken out and sown.

readings:
  source:
    name: As Gupta has it
    options: {middle: never-lifted}

clauses:
  - text: There are two rows of seven holes, with twelve seeds in each but the middle pair.
    basis: summarised
    quotes:
      - rules: {length: 8, hash: 031575bf56f5803a}
      - content: {length: 54, hash: ce590e4fdb26dec7}
    board: [pits: {rows: 2, holes: 7}]
    seeds: a1..c2*12

  - text: One hole of the middle pair has a single seed, and the other none.
    basis: attested
    quotes:
      - content: {length: 94, hash: 16c6bfa4224f6dd8}
    side: south
    seeds: d1

  - text: Each side owns the six holes at one end, in both rows.
    basis: summarised
    quotes:
      - rules: {length: 84, hash: c64488325e5ae33a}
    own: a1..c2

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 39, hash: 37f8884bff4f2ac3}
      - rules: {length: 46, hash: 53068d18b3eeec9a}
    direction: anticlockwise

  - text: Where the hole after the last seed has seeds, they are lifted and sown on.
    when: {middle: sown-on}
    basis: summarised
    quotes:
      - rules: {length: 113, hash: 1c4fdb290628ff57}
    relay: next

  - text: >-
      Where the hole after the last seed has seeds, they are lifted and sown on. If it is one of the middle pair, the turn
      ends instead.
    when: {middle: never-lifted}
    basis: inferred
    because: Gupta never lets the middle pair be sown, and gives no other way to go on.
    quotes:
      - rules: {length: 113, hash: 1c4fdb290628ff57}
      - content: {length: 141, hash: d557476675812e0c}
    relay: {from: next, outside: c1 e2}

  - text: Where it is empty, the turn ends, and the player takes whatever is across from it.
    basis: summarised
    quotes:
      - rules: {length: 59, hash: d2586bb30b307059}
    take: {next: 0, from: opposite-next}

  - text: In the first run of play, the hole with the single seed is passed over. Here it is sown like any other.
    basis: attested
    quotes:
      - content: {length: 106, hash: 5b1e0ec748d889b3}
    played: no

  - text: A side with no move passes, and the game ends when both have. Seeds left in the middle count for nobody.
    basis: inferred
    because: The written rules play on until every seed is taken, but no turn can begin from the middle pair.
    blocked: passes
    passes: 2
    rest: nobody

  - text: The side that has taken more wins.
    basis: attested
    quotes:
      - content: {length: 59, hash: ae4c4da3894640a4}
    win: most

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
