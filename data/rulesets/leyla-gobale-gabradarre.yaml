format: 1
id: leyla-gobale-gabradarre
version: 1
name: Leyla Gobale (Gabradarre)
evidence: DLP.Evidence.700
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  last-seed:
    question: Is the seed that captures taken too?
    values:
      stays: The Digital Ludeme Project's rules take only what lies opposite.
      taken: Marin takes it, and Pankhurst notes no difference from Marin here.

readings:
  source:
    name: As Pankhurst has it
    options: {last-seed: taken}

clauses:
  - text: Each side has a row of six holes, with five seeds apiece.
    basis: attested
    quotes:
      - content: {length: 36, hash: 75ad2aa615d21b21}
      - content: {length: 33, hash: 307c8a6694aaaee6}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 5

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 35, hash: 9cb3519bd9481e72}
      - content: {length: 45, hash: 43ec97e929f50d73}
    direction: anticlockwise

  - text: A last seed that falls on seeds in an unclaimed hole is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 143, hash: 3e3dc762cfe43f2a}
    relay: last

  - text: A last seed in an empty hole of the sower's own takes the seeds across from it, unless they are three.
    when: {last-seed: stays}
    basis: summarised
    quotes:
      - rules: {length: 113, hash: 19f6a7abd19e419f}
    take: {in: own, holds: 1, opposite: 1 2 4+, from: opposite}

  - text: A last seed in an empty hole of the sower's own takes the seeds across from it, unless they are three. It is taken with them.
    when: {last-seed: taken}
    basis: inferred
    because: Pankhurst lists how this game differs from Marin's, and the capture is not on the list.
    quotes:
      - content: {length: 50, hash: d570dd991abe48b3}
      - evidence: DLP.Evidence.699
        content: {length: 77, hash: f18236f7e42ac96a}
    take: {in: own, holds: 1, opposite: 1 2 4+, from: opposite seed}

  - text: Where they are three, one crosses over to make two and two, and the sower claims both holes. Nobody lifts them again, and their seeds count for the claimant.
    basis: summarised
    quotes:
      - rules: {length: 186, hash: 7e74fef7f5e66bea}
    claim: {in: own, holds: 1, opposite: 3, from: hole opposite, share: yes}

  - text: The game ends when the side to move cannot, and the other takes the unclaimed seeds of its own row.
    basis: summarised
    quotes:
      - rules: {length: 86, hash: ae171fed67f5b0bb}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: Seeds may be counted only at a glance, and a move once begun must stand.
    basis: attested
    quotes:
      - content: {length: 131, hash: 0da01cf73e7c8126}
    played: no

  - text: A match runs over many rounds, each laid out as the poorer side chooses. One round is played here.
    basis: attested
    quotes:
      - content: {length: 65, hash: 9c9281f265ad7192}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
