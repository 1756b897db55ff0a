format: 1
id: vai-lung-thlan
version: 1
name: Vai Lung Thlan
evidence: DLP.Evidence.746
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Shakespear 1912.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with five stones apiece.
    basis: summarised
    quotes:
      - content: {length: 63, hash: 15b889e02f1055e4}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 5

  - text: A player lifts one of their own holes, and sows it clockwise for one lap.
    basis: summarised
    quotes:
      - content: {length: 147, hash: 8adef5f8c3e06615}
    direction: clockwise

  - text: A last stone that lies alone is taken, in either row, with any unbroken run of lone stones before it.
    basis: summarised
    quotes:
      - content: {length: 113, hash: b71c17c35be603c5}
    take: {holds: 1, run: backward}

  - text: A player may not count the stones of a hole before lifting it.
    basis: summarised
    quotes:
      - content: {length: 56, hash: 7d3b6ad44ab73256}
    played: no

  - text: The game ends when the board is bare, and the side with more stones wins.
    basis: summarised
    quotes:
      - content: {length: 84, hash: 5baee97177529d45}
    end: {board: 0}
    win: most

  - text: A side with an empty row passes.
    basis: inferred
    because: Play lasts until every stone is taken, so one empty row cannot end it.
    quotes:
      - content: {length: 51, hash: 831e299307df46ec}
    blocked: passes

  - text: Stones still on the board when a game is stopped count for nobody.
    basis: conjectured
    because: Shakespear counts only the stones that a player has taken.
    rest: nobody

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and a game must end.
    first: south
    quiet: 200
