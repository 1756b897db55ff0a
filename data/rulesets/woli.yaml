format: 1
id: woli
version: 1
name: Woli
evidence: DLP.Evidence.728
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Béart 1955.
caveat: Béart gives only the board, the seeds and the direction. The other rules match those of Oware.

sides:
  south: {}
  north: {}

clauses:
  - text: The board is the usual two rows of six, with six seeds in each hole.
    basis: attested
    quotes:
      - content: {length: 46, hash: 5bd5419db705a054}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 6

  - text: A player lifts one of their own holes, and sows it clockwise.
    basis: attested
    quotes:
      - content: {length: 101, hash: 5666169e333cf622}
    direction: clockwise

  - text: A sowing that goes right round passes over the hole it came from.
    basis: reported
    sow: skip-start

  - text: A last seed that makes two or three in an enemy hole takes them, with any unbroken run of such holes before it.
    basis: reported
    take: {in: enemy, holds: 2 3, run: backward}

  - text: No move may take every seed in the enemy's row.
    basis: reported
    forbid: {captures: all}

  - text: A side whose enemy has no seeds must sow into the enemy's row if it can.
    basis: reported
    feed: when-empty

  - text: The game ends when a side has no move. Each counts what is left in its own row, and the side with more seeds wins.
    basis: reported
    blocked: ends
    rest: owner
    win: most

  - text: Seeds that only go round and round end the game, here when a position comes up three times.
    basis: inferred
    because: The written rules let the players agree to stop such a game, but give no count.
    repetition: 3

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and a game must end.
    first: south
    quiet: 200
