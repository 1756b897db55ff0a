format: 1
id: enindji
version: 1
name: Enindji
evidence: DLP.Evidence.723
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Béart 1955.

sides:
  south: {}
  north: {}

options:
  laps:
    question: How many laps has a turn?
    values:
      one: The Digital Ludeme Project's rules describe a single lap.
      several: Béart has the player go on until an empty hole or a capture.

readings:
  source:
    name: As Béart has it
    options: {laps: several}

clauses:
  - text: There are twelve holes, six to a side, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 22, hash: 0f9ad7ca202954df}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: reported
    direction: anticlockwise

  - text: A lap that goes right round passes over the hole it came from.
    basis: reported
    sow: skip-lifted

  - text: A last seed that makes four ends the turn, and the four go to the side that owns the hole.
    basis: attested
    quotes:
      - content: {length: 142, hash: 6b52716589809f66}
    take: {holds: 4, by: owner}

  - text: Any other last seed that falls on seeds is lifted with them and sown on.
    when: {laps: several}
    basis: inferred
    because: Béart has play go on until a last seed meets an empty hole or a three, which takes more than one lap.
    quotes:
      - content: {length: 62, hash: f2f9cb0ba066ab1b}
    relay: last

  - text: A sowing that would never end is not allowed.
    when: {laps: several}
    basis: conjectured
    because: The record is silent, and a turn must end.
    endless: forbidden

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
