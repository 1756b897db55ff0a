format: 1
id: um-el-bagara
version: 1
name: Um el-Bagara
evidence: DLP.Evidence.694
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Davies 1925.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of five holes, with five seeds apiece.
    basis: attested
    quotes:
      - content: {length: 85, hash: a8a905d7e16cbd3c}
    board: [pits: {rows: 2, holes: 5}]
    seeds: 5

  - text: A player lifts one of their own holes, and sows it for one lap.
    basis: attested
    quotes:
      - content: {length: 44, hash: a3dc036332ca7389}
      - content: {length: 44, hash: 24f5ec84a042570a}
    lift: own

  - text: The two left holes are sown clockwise, the two right ones anticlockwise, and the middle one either way.
    basis: attested
    quotes:
      - content: {length: 184, hash: eae2ecce3401c9ec}
    direction: {clockwise: a1..c1, anticlockwise: c1..e1}

  - text: A lone seed may never be lifted.
    basis: attested
    quotes:
      - content: {length: 35, hash: 0796806c9037e955}
    forbid: {holds: 1}

  - text: A last seed that makes two or four in an enemy hole takes them, with any unbroken run of such holes before it.
    basis: attested
    quotes:
      - content: {length: 98, hash: d0f64d117a165e9f}
      - content: {length: 147, hash: b513fec3e78c0f70}
    take: {in: enemy, holds: 2 4, run: backward}

  - text: A side with no move passes, and the game ends when neither has one.
    basis: inferred
    because: Davies ends the game only when nothing more can be moved.
    quotes:
      - content: {length: 21, hash: f234b16097b0ce83}
    blocked: passes

  - text: Each side adds the lone seeds of its own row to its winnings, and the side with more wins.
    basis: attested
    quotes:
      - content: {length: 97, hash: f2bec6916179e560}
    rest: owner
    win: most

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and a game must end.
    first: south
    quiet: 200
