format: 1
id: huli-mane-ata
version: 1
name: Huli-Mane Ata
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Vasantha 2003: 27-28.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  lambs: {piece: lamb}
  tiger: {piece: tiger}

clauses:
  - text: The board is a triangle with two crossbars, and a line from its tip to its base.
    basis: reported
    board:
      - rows: 0 2 4 6
      - triangle: {apex: d4, base: a1 d1 g1, crossbars: 2}

  - text: The tiger starts on the tip.
    basis: reported
    setup: {tiger: d4}

  - text: Five lambs are placed one a turn, on empty points.
    basis: reported
    hand: {lambs: 5}

  - text: The lambs play first.
    basis: reported
    first: lambs

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: The tiger may hop once along a line over a lamb to the empty point beyond, and so captures it.
    basis: reported
    side: tiger
    hop: enemy
    capture: hop

  - text: The lambs win when the tiger cannot move.
    basis: reported
    side: tiger
    blocked: loses

  - text: The lambs lose when they are down to 3, counting any still to be placed.
    basis: reported
    side: lambs
    lose-with: 3

  - text: If the lambs cannot move, they pass.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    side: lambs
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
