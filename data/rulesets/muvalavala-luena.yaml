format: 1
id: muvalavala-luena
version: 1
name: Muvalavala (Luena)
evidence: DLP.Evidence.715
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Silva 1995.

sides:
  south: {}
  north: {}

options:
  direction:
    question: Which way are seeds sown?
    values:
      clockwise: The Digital Ludeme Project's rules say clockwise.
      anticlockwise: Silva goes from right to left along the inner row.
  inner-start:
    question: Whose first turn must begin in the inner row?
    values:
      each: Each side's, as Ludii has it. The written rules and Silva can be read either way.
      south: Only the first turn of the game.

readings:
  source:
    name: As Silva has it
    options: {direction: anticlockwise}

clauses:
  - text: The board has four rows of 6 to 16 holes. Six is played here.
    basis: attested
    quotes:
      - content: {length: 20, hash: 740b2d7312ed271f}
    board: [pits: {rows: 4, holes: 6}]

  - text: Every hole starts with two seeds.
    basis: attested
    quotes:
      - content: {length: 40, hash: da3ee405a66bd678}
    seeds: 2

  - text: A player lifts one of their own holes, and sows it clockwise.
    when: {direction: clockwise}
    basis: summarised
    quotes:
      - rules: {length: 52, hash: 957fa7cd53e4b714}
    direction: clockwise

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    when: {direction: anticlockwise}
    basis: inferred
    because: Silva names the direct sense, and says that it runs from right to left on the inner row.
    quotes:
      - content: {length: 81, hash: 34ae483a652a7304}
      - content: {length: 62, hash: 471ce3cdd963dc82}
    direction: anticlockwise

  - text: Each side's first turn begins in its inner row.
    when: {inner-start: each}
    basis: inferred
    because: Silva speaks of the first move, which may mean that of each player.
    quotes:
      - content: {length: 54, hash: 1bf381034308e348}
    forbid: {turn: 1, in: outer}

  - text: The game's first turn begins in the inner row.
    when: {inner-start: south}
    basis: attested
    quotes:
      - content: {length: 54, hash: 1bf381034308e348}
    side: south
    forbid: {turn: 1, in: outer}

  - text: A single seed may be lifted.
    basis: attested
    quotes:
      - content: {length: 19, hash: 332515afedf4925b}
    lift: own

  - text: A last seed that falls on others is lifted with them, and sowing goes on until one falls in an empty hole.
    basis: summarised
    quotes:
      - rules: {length: 76, hash: e6230343cccda1b5}
      - rules: {length: 75, hash: beefd548c5e5f59a}
    relay: last

  - text: >-
      A last seed in an empty inner hole takes the inner hole facing it, if that has seeds, and with it the hole behind. They
      leave the board.
    basis: attested
    quotes:
      - content: {length: 164, hash: 8a0a025bf9e36b8a}
      - content: {length: 25, hash: 5c55d018ffa45a1f}
    take: {in: inner, holds: 1, opposite: 1+, from: opposite behind}

  - text: A side that has no move loses.
    basis: inferred
    because: The summary ends the game there, and names no winner. Such a side has lost every seed.
    quotes:
      - rules: {length: 32, hash: 26b955750a68e20b}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
