format: 1
id: baghchal
version: 1
name: Baghchal
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Parlett 1976: 4; Hora 1933: 8-9.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  goats: {piece: goat}
  tigers: {piece: tiger}

clauses:
  - text: The board is five lines by five, with a cross in each quarter.
    basis: reported
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}

  - text: Four tigers start in the corners.
    basis: reported
    setup: {tigers: a1 a5 e1 e5}

  - text: Twenty goats are placed one a turn, on empty points.
    basis: reported
    hand: {goats: 20}

  - text: The goats play first.
    basis: reported
    first: goats

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: A tiger may hop once along a line over a goat to the empty point beyond, and so captures it.
    basis: reported
    side: tigers
    hop: enemy
    capture: hop

  - text: The goats win when no tiger can move.
    basis: reported
    side: tigers
    blocked: loses

  - text: The goats lose when none is left.
    basis: reported
    side: goats
    lose-with: 0

  - text: If the goats cannot move, they pass.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    side: goats
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
