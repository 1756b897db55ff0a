format: 1
id: cercar-la-liebre
version: 1
name: Cercar La Liebre
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's playable version, for which it cites Libro de los Juegos 92.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  hunters: {piece: hunter}
  hare: {piece: hare}

clauses:
  - text: The board is five lines by five, with a cross in each quarter.
    basis: reported
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}

  - text: Twelve hunters fill two rows and both ends of the middle row. The hare starts in the centre.
    basis: reported
    setup:
      hunters: home-rows-2 a3 e3
      hare: c3

  - text: The hunters play first.
    basis: reported
    first: hunters

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: The hare may hop once along a line over a hunter to the empty point beyond, and so captures it.
    basis: reported
    side: hare
    hop: enemy
    capture: hop

  - text: The hunters win when the hare cannot move.
    basis: reported
    side: hare
    blocked: loses

  - text: The hunters lose when they are down to 9.
    basis: reported
    side: hunters
    lose-with: 9

  - text: If the hunters cannot move, they pass.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    side: hunters
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
