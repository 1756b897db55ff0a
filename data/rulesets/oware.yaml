format: 1
id: oware
version: 1
name: Oware
evidence: DLP.Evidence.793
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Bennett 1927 and Murray 1951.

sides:
  south: {}
  north: {}

options:
  grand-slam:
    question: May a move take all the seeds in the enemy's row?
    values:
      forbidden: The Digital Ludeme Project's rules forbid it.
      allowed: Bennett says what follows such a move, so his players allowed it.

readings:
  source:
    name: As Bennett has it
    options: {grand-slam: allowed}

clauses:
  - text: Each side has a row of six holes with four seeds apiece, and a store at its right.
    basis: attested
    quotes:
      - content: {length: 24, hash: c0f450ca2becc5b9}
      - content: {length: 43, hash: e33dc88025d2d2b4}
      - content: {length: 66, hash: 79e1d7c8ebc8247f}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4
    store: right

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 154, hash: 0fc3ec7d3f87c4cc}
    direction: anticlockwise

  - text: A sowing that goes right round passes over the hole it came from.
    basis: attested
    quotes:
      - content: {length: 34, hash: 91e07399ea0c9a75}
    sow: skip-start

  - text: A last seed that makes two or three in an enemy hole takes them, with any unbroken run of such holes before it.
    basis: attested
    quotes:
      - content: {length: 104, hash: e5b03235ceb2e80e}
      - content: {length: 39, hash: 7ad43120f82f9a13}
    take: {in: enemy, holds: 2 3, run: backward}

  - text: No move may take every seed in the enemy's row.
    when: {grand-slam: forbidden}
    basis: summarised
    quotes:
      - rules: {length: 61, hash: e2ba6f4918438815}
    forbid: {captures: all}

  - text: A move may clear the enemy's row.
    when: {grand-slam: allowed}
    basis: attested
    quotes:
      - content: {length: 125, hash: 8cec294d77a7e1d7}
    lift: own

  - text: A side whose enemy has no seeds must sow into the enemy's row if it can.
    basis: attested
    quotes:
      - content: {length: 61, hash: 3c5ef05e3f3202c9}
    feed: when-empty

  - text: The game ends when a side has no move, and each counts what is left in its own row.
    basis: attested
    quotes:
      - content: {length: 85, hash: 7dc5b16b187e1869}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: summarised
    quotes:
      - rules: {length: 43, hash: bd58ddd360299ca6}
    win: most

  - text: Seeds that only go round and round end the game, here when a position comes up three times.
    basis: inferred
    because: Bennett ends the game at a chase that repeats, but gives no count.
    quotes:
      - content: {length: 75, hash: 7e35d1bfc6fdfdb9}
    repetition: 3

  - text: South begins, and the game also stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and a game must end.
    first: south
    quiet: 200
