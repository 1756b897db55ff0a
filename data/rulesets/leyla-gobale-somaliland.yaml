format: 1
id: leyla-gobale-somaliland
version: 1
name: Leyla Gobale (Somaliland)
evidence: DLP.Evidence.699
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Marin 1931.

sides:
  south: {}
  north: {}

options:
  holes:
    question: How many holes are in a row?
    values:
      6: Marin's worked example has six.
      8: Marin also gives eight.
      12: Marin also gives twelve.
  last-seed:
    question: Is the seed that captures taken too?
    values:
      stays: The Digital Ludeme Project's rules take only what lies opposite.
      taken: Marin says that it is.

readings:
  source:
    name: As Marin has it
    options: {last-seed: taken}

clauses:
  - text: Each side has a row of $holes holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 94, hash: 7a9240b0783eda1a}
    board: [pits: {rows: 2, holes: $holes}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it clockwise.
    basis: summarised
    quotes:
      - rules: {length: 78, hash: e836aa5215fbf922}
    direction: clockwise

  - text: The game's first turn begins at the right end of south's row.
    when: {holes: 6}
    basis: attested
    quotes:
      - content: {length: 66, hash: 8d57110f62447990}
      - content: {length: 67, hash: 3abe7a33cfa17a94}
    side: south
    forbid: {turn: 1, outside: f1}

  - text: The game's first turn begins at the right end of south's row.
    when: {holes: 8}
    basis: attested
    quotes:
      - content: {length: 66, hash: 8d57110f62447990}
      - content: {length: 67, hash: 3abe7a33cfa17a94}
    side: south
    forbid: {turn: 1, outside: h1}

  - text: The game's first turn begins at the right end of south's row.
    when: {holes: 12}
    basis: attested
    quotes:
      - content: {length: 66, hash: 8d57110f62447990}
      - content: {length: 67, hash: 3abe7a33cfa17a94}
    side: south
    forbid: {turn: 1, outside: l1}

  - text: A last seed that falls on seeds in an unclaimed hole is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 63, hash: face305c4169c9bd}
    relay: last

  - text: A last seed in an empty hole of the sower's own takes the seeds across from it, unless they are three.
    when: {last-seed: stays}
    basis: summarised
    quotes:
      - rules: {length: 113, hash: 19f6a7abd19e419f}
    take: {in: own, holds: 1, opposite: 1 2 4+, from: opposite}

  - text: A last seed in an empty hole of the sower's own takes the seeds across from it, unless they are three. It is taken with them.
    when: {last-seed: taken}
    basis: attested
    quotes:
      - content: {length: 82, hash: 724ac3ecde8349a9}
      - content: {length: 77, hash: f18236f7e42ac96a}
    take: {in: own, holds: 1, opposite: 1 2 4+, from: opposite seed}

  - text: Where they are three, one crosses over to make two and two, and the sower claims both holes. Nobody lifts them again, and their seeds count for the claimant.
    basis: attested
    quotes:
      - content: {length: 99, hash: 36fc3cb0c30313d4}
      - content: {length: 94, hash: 3b88bd5bf5499d54}
    claim: {in: own, holds: 1, opposite: 3, from: hole opposite, share: yes}

  - text: The game ends when the side to move cannot, and the other takes the unclaimed seeds of its own row.
    basis: attested
    quotes:
      - content: {length: 25, hash: ef74ab74498233b3}
      - content: {length: 43, hash: 107ae76060119cd3}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: attested
    quotes:
      - content: {length: 50, hash: c164b5a6bcdec3a9}
    win: most

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
