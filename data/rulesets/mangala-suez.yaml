format: 1
id: mangala-suez
version: 1
name: Mangala (Suez)
evidence: DLP.Evidence.668
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Parker 1909.

sides:
  south: {}
  north: {}

options:
  truce:
    question: Which are the two turns without captures?
    values:
      one-each: Parker speaks of the first two sowings, and then of each player having sown once.
      two-each: The Digital Ludeme Project's rules could mean two for each side.

clauses:
  - text: >-
      Each side has a row of six holes. Two holes of one row and one of the other are left empty, and the rest have eight
      shells.
    basis: attested
    quotes:
      - content: {length: 103, hash: 0d2308dd140fc0ae}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 8

  - text: South chooses its two empty holes, one before North chooses and one after. Their shells go to its store.
    basis: conjectured
    because: Parker lets any holes be empty, but does not say who picks them.
    side: south
    prepare: {turns: 2, choose: own, shift: {from: chosen, to: store}}

  - text: North's hole goes to its store too. That starts with eight, so that the stores are level when sowing begins.
    basis: conjectured
    because: The shells of the empty holes are no part of the game, and must favour neither side.
    side: north
    seeds: store*8
    prepare: {choose: own, shift: {from: chosen, to: store}}

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 72, hash: 94b9b9fd466fba60}
    direction: anticlockwise

  - text: A last shell that falls on shells is lifted with them and sown on.
    basis: summarised
    quotes:
      - rules: {length: 82, hash: faddf435b90cc1bc}
    relay: last

  - text: >-
      One that falls in an empty hole of either row takes the shells opposite, and is then played on by itself. With nothing
      opposite, the turn ends.
    basis: attested
    quotes:
      - content: {length: 309, hash: f2fbf1d07617d36c}
    take: {holds: 1, from: opposite, then: lift}

  - text: Nothing is taken in the first turn of sowing that each side has.
    when: {truce: one-each}
    basis: attested
    quotes:
      - content: {length: 115, hash: 40eebc9d03571a48}
    truce: {south: 3, north: 2}

  - text: Nothing is taken in the first two turns of sowing that each side has.
    when: {truce: two-each}
    basis: summarised
    quotes:
      - rules: {length: 25, hash: 45e7f0e2dda73c4e}
    truce: {south: 4, north: 3}

  - text: >-
      In Parker, each later turn must start at the first hole with shells after the one where the last turn ended. Here the
      choice stays free, as in the written rules of 2023.
    basis: attested
    quotes:
      - content: {length: 181, hash: 21d78d5d567af6bb}
    played: no

  - text: There is one round, and the side that has taken more wins.
    basis: attested
    quotes:
      - content: {length: 69, hash: 0820328e07635d4d}
    win: most
    rest: nobody

  - text: >-
      South is the first to choose, so North sows first. The game ends when a side has no move, or after 200 turns with
      nothing taken. A sowing that would never end is not allowed.
    basis: conjectured
    because: The rules name no first player and no ending.
    first: south
    blocked: ends
    quiet: 200
    endless: forbidden
