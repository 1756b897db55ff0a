format: 1
id: foji
version: 1
name: Foji
evidence: DLP.Evidence.722
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Béart 1955.

sides:
  south: {}
  north: {}

options:
  skipped:
    question: Which emptied hole is passed over in a turn of several laps?
    values:
      lap: The one where each lap began, as Ludii has it. The written rules can be read either way.
      turn: The one where the turn began, which stays empty throughout.

clauses:
  - text: There are twelve holes, six to a side, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 22, hash: 0f9ad7ca202954df}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: Play is as in Yovodji, but a player sows their chosen hole clockwise.
    basis: attested
    quotes:
      - content: {length: 79, hash: 435314fb795e6f67}
    direction: clockwise

  - text: A last seed that falls on seeds is lifted with them and sown on, until one falls in an empty hole.
    basis: attested
    quotes:
      - content: {length: 117, hash: b8fb1da1bbbf0928}
    relay: last

  - text: A lap that goes right round passes over the hole it came from.
    when: {skipped: lap}
    basis: reported
    sow: skip-lifted

  - text: The hole where the turn began gets no seed in any lap.
    when: {skipped: turn}
    basis: reported
    sow: skip-start

  - text: A last seed in an empty hole of the player's own row takes the seeds across from it. In the enemy's row it takes nothing.
    basis: attested
    quotes:
      - content: {length: 141, hash: 73a850aa704a75d5}
    take: {in: own, holds: 1, from: opposite}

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

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
