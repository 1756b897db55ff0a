format: 1
id: mangala-turkey
version: 1
name: Mangala (Turkey)
evidence: DLP.Evidence.667
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites And 1979.

sides:
  south: {}
  north: {}

options:
  count:
    question: Are the one or three stones counted with the stone just sown?
    values:
      after: They are. A lone stone can then be taken, which lets the board be cleared, as the source says it is.
      before: They are not. The wording allows this too, and the captures are then twos and fours.

clauses:
  - text: Each side has a row of seven holes, with five stones apiece.
    basis: attested
    quotes:
      - content: {length: 94, hash: 034004a20ca209a5}
    board: [pits: {rows: 2, holes: 7}]
    seeds: 5

  - text: A player lifts one of their own holes, and sows it anticlockwise for one lap.
    basis: attested
    quotes:
      - content: {length: 84, hash: b4ed589cb71646d1}
    direction: anticlockwise

  - text: A last stone that makes one or three, in either row, takes them. So does each such hole in an unbroken run before it.
    when: {count: after}
    basis: inferred
    because: The source names one neighbouring hole, and does not say whether the run goes further or the stone just sown is counted.
    quotes:
      - content: {length: 93, hash: 972550d0bb61d1bd}
      - content: {length: 104, hash: 6f70636a76cfe03f}
    take: {holds: 1 3, run: backward}

  - text: A last stone that falls on one or three, in either row, takes them all. So does each such hole in an unbroken run before it.
    when: {count: before}
    basis: inferred
    because: The source may be counting the hole before the stone falls. It names one neighbouring hole, and does not say whether the run goes further.
    quotes:
      - content: {length: 93, hash: 972550d0bb61d1bd}
    take: {holds: 2 4, run: backward}

  - text: The game ends when the board is bare.
    basis: attested
    quotes:
      - content: {length: 46, hash: 202a5278ea807270}
    end: {board: 0}

  - text: A side with an empty row passes.
    basis: inferred
    because: Play lasts until both rows are empty, so one empty row cannot end it.
    blocked: passes

  - text: The side with more than enough stones to refill its row wins.
    basis: attested
    quotes:
      - content: {length: 68, hash: d289320a00b11c2a}
    win: most

  - text: In a game that is stopped, each side also counts the stones in its own row.
    basis: conjectured
    because: The source has every stone taken, and does not describe a game that stalls.
    rest: owner

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and a game must end.
    first: south
    quiet: 200
