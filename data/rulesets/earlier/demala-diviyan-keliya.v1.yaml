format: 1
id: demala-diviyan-keliya
version: 1
name: Demala Diviyan Keliya
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Parker 1909: 581.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  leopards: {piece: leopard}
  dogs: {piece: dog}

clauses:
  - text: >-
      The board is a triangle with four lines from its tip. Three crossbars run out past its sides, and
      are joined at their ends.
    basis: reported
    board:
      - columns: 0 1 2 2.667 3 3.333 3.667 4 4.333 4.667 5 5.333 6 7 8
      - rows: 0 2 4 6 8
      - triangle: {apex: h5, base: a1 d1 l1 o1, crossbars: 3}
      - lines: [a2 o2 o4 a4 a2, a3 o3]

  - text: Three leopards start on the tip and the two middle points below it.
    basis: reported
    setup: {leopards: h5 g4 i4}

  - text: Fifteen dogs are placed one a turn, on empty points.
    basis: reported
    hand: {dogs: 15}

  - text: The leopards play first.
    basis: reported
    first: leopards

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: A leopard may hop once along a line over a dog to the empty point beyond, and so captures it.
    basis: reported
    side: leopards
    hop: enemy
    capture: hop

  - text: The dogs win when no leopard can move.
    basis: reported
    side: leopards
    blocked: loses

  - text: The dogs lose when they are down to 7, counting any still to be placed.
    basis: reported
    side: dogs
    lose-with: 7

  - text: If the dogs cannot move, they pass.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    side: dogs
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
