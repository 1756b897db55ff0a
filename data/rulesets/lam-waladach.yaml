format: 1
id: lam-waladach
version: 1
name: Lam Waladach
evidence: DLP.Evidence.1244
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 41, hash: fd83ff137860406c}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: South opens by gathering three seeds from every hole of its row, and sowing them on from the enemy's first hole.
    basis: attested
    quotes:
      - content: {length: 54, hash: 405307e3689c4131}
      - content: {length: 84, hash: f2f903fb54c6b0c0}
    side: south
    prepare: {shift: {from: a1..f1, each: 3, to: hand}, sow-into: f2}

  - text: Sowing goes anticlockwise, and later turns begin from any hole of the player's own.
    basis: attested
    quotes:
      - content: {length: 55, hash: f9c55d260c3775c4}
      - content: {length: 36, hash: 8861df5969ce14a9}
    direction: anticlockwise

  - text: Any seed that makes four, in either row, takes them for the sower.
    basis: attested
    quotes:
      - content: {length: 147, hash: c4dff8635f65e349}
    take-passing: {holds: 4}
    take: {holds: 4}

  - text: A last seed that falls on others without making four is lifted with them, and sowing goes on. An empty hole ends the sowing.
    basis: attested
    quotes:
      - content: {length: 111, hash: 81e25fd4a90c07bf}
    relay: last

  - text: A player whose sowing has taken anything plays again.
    basis: attested
    quotes:
      - content: {length: 40, hash: 0824fc74ef8d7583}
    again: capture

  - text: A side with no move passes until seeds come back to it.
    basis: attested
    quotes:
      - content: {length: 91, hash: 4590e508d8816cdd}
    blocked: passes

  - text: The game ends when only four seeds are left, and nobody counts them.
    basis: conjectured
    because: The rules play on until every seed is taken, but the last four hardly ever come together.
    end: {board: 4}

  - text: The side that has taken more seeds wins.
    basis: attested
    quotes:
      - content: {length: 78, hash: bc10bc10b98dc131}
    win: most
    rest: nobody

  - text: Players might go on to further rounds, for holes. One round is played here.
    basis: attested
    quotes:
      - content: {length: 54, hash: e34d33e203dff1e4}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
