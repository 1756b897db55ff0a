format: 1
id: kalah
version: 1
name: Kalah
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Wikipedia.
caveat: >-
  The archive has no record of this game. The written rules of 2023 capture in the enemy's row, probably by a slip. The default
  here is the usual rule, with captures in the player's own row.

sides:
  south: {}
  north: {}

options:
  capture:
    question: Where does a last seed capture?
    values:
      own-row: This is the usual rule of Kalah, and needs seeds in the hole opposite.
      enemy-row: The Digital Ludeme Project's rules say so, probably by a slip.

clauses:
  - text: Each side has a row of six holes with four seeds apiece, and a store.
    basis: reported
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes and sows it anticlockwise, into their own store but not the enemy's.
    basis: reported
    direction: anticlockwise
    sow: into-store

  - text: A last seed in the store earns another turn.
    basis: reported
    again: store

  - text: A last seed that falls in an empty hole of the enemy's row is stored, with whatever is opposite.
    when: {capture: enemy-row}
    basis: reported
    take: {in: enemy, holds: 1, from: seed opposite}

  - text: A last seed that falls in an empty hole of the player's own row, across from seeds, is stored with them.
    when: {capture: own-row}
    basis: reported
    source: WorldTree Software, "How to play Kalah", worldtreesoftware.com/apps/kalah.
    take: {in: own, holds: 1, opposite: 1+, from: seed opposite}

  - text: The game ends as soon as a row is empty.
    basis: reported
    end: {either-side: 0}
    blocked: ends

  - text: The other side stores what is left, and the fuller store wins.
    basis: reported
    rest: owner
    win: most

  - text: South begins, and the game stops after 200 turns with nothing stored.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
