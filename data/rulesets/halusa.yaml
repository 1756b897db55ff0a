format: 1
id: halusa
version: 1
name: Halusa
evidence: DLP.Evidence.681
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Hyde 1694.

sides:
  south: {}
  north: {}

options:
  feeding:
    question: What if no move would reach an enemy who has no seeds?
    values:
      strict: The Digital Ludeme Project's rules make no exception, and expect seeds to be left when neither side can move.
      if-possible: The player moves all the same, as is usual in such games. Hyde does not say.

clauses:
  - text: Each side has a row of six holes, with six seeds apiece.
    basis: attested
    quotes:
      - content: {length: 185, hash: ae60cc248c1f71c4}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 6

  - text: A player lifts one of their own holes, and sows it anticlockwise for a single lap.
    basis: summarised
    quotes:
      - content: {length: 148, hash: 9de36da0267c2dfe}
      - rules: {length: 22, hash: 13386d2aa8ca1f89}
    direction: anticlockwise

  - text: >-
      A last seed that makes an even number in the player's own row takes them, with any unbroken run of even holes before
      it in that row.
    basis: attested
    quotes:
      - content: {length: 390, hash: 2c1d5ec0c29630d9}
    take: {in: own, holds: even, run: backward}

  - text: A side whose enemy has no seeds must sow into the enemy's row, and has no other move.
    when: {feeding: strict}
    basis: summarised
    quotes:
      - rules: {length: 106, hash: 253f473f427c7b76}
    feed: strictly

  - text: A side whose enemy has no seeds must sow into the enemy's row if it can.
    when: {feeding: if-possible}
    basis: inferred
    because: Hyde states the duty, but not what becomes of a player who cannot meet it.
    quotes:
      - content: {length: 161, hash: 37cef6f4aec7a6f3}
    feed: when-empty

  - text: A side with no move passes, and the game ends when neither has one.
    basis: summarised
    quotes:
      - rules: {length: 37, hash: 1dde56712f5d288f}
    blocked: passes

  - text: The side that moved last takes what is left.
    basis: summarised
    quotes:
      - rules: {length: 54, hash: 4b0fcdd65b67eca7}
    rest: last-mover

  - text: The side with more seeds wins.
    basis: summarised
    quotes:
      - rules: {length: 40, hash: aa88d13cb945bb30}
    win: most

  - text: Hyde speaks of no count, and has the game won when one player has lost everything.
    basis: attested
    quotes:
      - content: {length: 49, hash: 973009728385b948}
    played: no

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
