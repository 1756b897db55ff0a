format: 1
id: jodu
version: 1
name: J'odu
evidence: DLP.Evidence.1228
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951.

sides:
  south: {}
  north: {}

options:
  feeding:
    question: What if every move would leave the enemy with no seeds?
    values:
      if-possible: The Digital Ludeme Project's rules then excuse the player.
      strict: Murray makes no exception, so the player has no move.
  no-move:
    question: What happens when a side has no move?
    values:
      ends: The game ends, as in Oware. The record is silent.
      passes: It passes first, and then the game ends, as in Ludii's recorded game.

readings:
  source:
    name: As Murray has it
    options: {feeding: strict}
  dlp-playable:
    name: As the Digital Ludeme Project plays it
    options: {feeding: strict, no-move: passes}

clauses:
  - text: Each side has a row of six holes with four seeds apiece, and a store.
    basis: attested
    quotes:
      - content: {length: 20, hash: b7caaf4d67b447df}
      - content: {length: 19, hash: d38363ae2473f18c}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 17, hash: 09dcddbcc74ab6b7}
      - content: {length: 38, hash: 31582724d894e50e}
    direction: anticlockwise

  - text: Sowing goes on, lap after lap, until a last seed falls in an empty hole.
    basis: attested
    quotes:
      - content: {length: 20, hash: 57335103e4124f39}
      - content: {length: 43, hash: debc2b836941e4ff}
    relay: last

  - text: If that hole is in the player's own row, they take the seeds across from it.
    basis: summarised
    quotes:
      - rules: {length: 77, hash: 8d86d68ec0fd01fd}
    take: {in: own, holds: 1, from: opposite}

  - text: The record's extract from Murray has no capture in the player's own row, and gives no other. It seems to have lost a line, and is not followed.
    basis: attested
    quotes:
      - content: {length: 57, hash: b9fbe83ad8a13680}
    played: no

  - text: A side must leave the enemy something to play, if it can.
    when: {feeding: if-possible}
    basis: summarised
    quotes:
      - rules: {length: 71, hash: 46401624b44e16ad}
    feed: always

  - text: No move may leave the enemy with nothing to play.
    when: {feeding: strict}
    basis: attested
    quotes:
      - content: {length: 48, hash: 5b0a65659b6e4a93}
    feed: strictly

  - text: The game ends when a side has no move, and each counts what is left in its own row.
    when: {no-move: ends}
    basis: conjectured
    because: The record gives no ending. This is how Oware ends.
    blocked: ends
    rest: owner

  - text: A side with no move passes, and that pass ends the game. Each counts what is left in its own row.
    when: {no-move: passes}
    basis: conjectured
    because: The record gives no ending.
    blocked: passes
    passes: 1
    rest: owner

  - text: The side with more seeds wins.
    basis: summarised
    quotes:
      - rules: {length: 40, hash: c7e541b0734847a1}
    win: most

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
