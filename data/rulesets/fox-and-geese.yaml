format: 1
id: fox-and-geese
version: 1
name: Fox and Geese
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Murray 1951: 102-103.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  fox: {piece: fox, pieces: foxes}
  geese: {piece: goose, pieces: geese}

clauses:
  - text: The board is a cross made of five squares, each of three lines by three with both diagonals.
    basis: reported
    board:
      - grid: {from: c1, to: e7, diagonals: crosses}
      - grid: {from: a3, to: g5, diagonals: crosses}

  - text: Thirteen geese fill one arm of the cross and the long line next to it.
    basis: reported
    setup: {geese: c1..e2 a3..g3}

  - text: The fox is placed on any empty point.
    basis: reported
    hand: {fox: 1}

  - text: The fox plays first.
    basis: reported
    first: fox

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: The fox may hop once along a line over a goose to the empty point beyond, and so captures it.
    basis: reported
    side: fox
    hop: enemy
    capture: hop

  - text: The geese win when the fox cannot move.
    basis: reported
    side: fox
    blocked: loses

  - text: The geese lose when none is left.
    basis: reported
    side: geese
    lose-with: 0

  - text: If the geese cannot move, they pass.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    side: geese
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
