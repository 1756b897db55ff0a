format: 1
id: fondji
version: 1
name: Fondji
evidence: DLP.Evidence.724
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Béart 1955.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes with four seeds apiece, and a store.
    basis: inferred
    because: Béart calls it the classic awélé, and names only the capture as different.
    quotes:
      - content: {length: 14, hash: b8a060e6eea881ca}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise for one lap.
    basis: reported
    direction: anticlockwise

  - text: A sowing that goes right round passes over the hole it came from.
    basis: reported
    sow: skip-start

  - text: A last seed that makes two or three in the player's own row takes them. Nothing is taken in the enemy's row.
    basis: attested
    quotes:
      - content: {length: 61, hash: eb23cf75b5a49133}
      - content: {length: 57, hash: 8d668eb84fe9b7da}

  - text: Any unbroken run of such holes before it, in that row, is taken too.
    basis: reported
    take: {in: own, holds: 2 3, run: backward}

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
