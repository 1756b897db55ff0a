format: 1
id: unnee-tugalluulax
version: 1
name: Unnee Tugalluulax
evidence: DLP.Evidence.1182
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites mancala.fandom.com.

sides:
  south: {}
  north: {}

options:
  holes:
    question: How long is a row?
    values:
      6: The Digital Ludeme Project's rules have six holes.
      3: Popova has 36 seeds at six to a hole, and letters three holes for each side.

readings:
  source:
    name: As Popova has it
    options: {holes: 3}

clauses:
  - text: Each side has a row of $holes holes, with six seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 30, hash: 56671f9851464964}
      - content: {length: 177, hash: 499c70e4470fd672}
    board: [pits: {rows: 2, holes: $holes}]
    seeds: 6

  - text: A player may lift any of their own holes.
    basis: attested
    quotes:
      - content: {length: 69, hash: 30359f8894606b88}
    lift: own

  - text: It is sown clockwise, for a single lap.
    basis: reported
    direction: clockwise

  - text: A last seed that makes four in the player's own row takes them.
    basis: summarised
    quotes:
      - rules: {length: 123, hash: a5712b4e83c5797c}
    take: {in: own, holds: 4}

  - text: In Popova, the four must be built up from a lone seed in three passes. Here any four will do.
    basis: attested
    quotes:
      - content: {length: 172, hash: bb3fb70d03087c9f}
    played: no

  - text: Popova also lets a player take only the calved cow, or four, from a hole that has grown past four. Here such a hole gives nothing.
    basis: inferred
    because: Popova's name for four seeds is the cow that has calved. The record does not say when such a capture is made.
    quotes:
      - content: {length: 76, hash: d0cec13d620f1d3b}
    played: no

  - text: The game ends when a side has no move, and the other takes what is left.
    basis: reported
    blocked: ends
    rest: last-mover

  - text: It also ends when a position comes up again.
    basis: reported
    repetition: 2

  - text: Each side then counts the seeds left in its own row.
    basis: conjectured
    because: The written rules give away the remaining seeds only where a side cannot move.

  - text: The side with more seeds wins.
    basis: reported
    win: most

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
