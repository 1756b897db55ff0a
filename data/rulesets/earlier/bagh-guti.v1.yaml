format: 1
id: bagh-guti
version: 1
name: Bagh Guti
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Humphries 1906: 123-124.
caveat: >-
  Included for comparison. The rules follow the Digital Ludeme Project's playable version, and the works
  that it cites were not consulted.

sides:
  goats: {piece: goat}
  tigers: {piece: tiger}

clauses:
  - text: The board is five lines by five, with a diamond that joins the middles of its sides.
    basis: reported
    board:
      - grid: {from: a1, to: e5}
      - lines: [c1 e3 c5 a3 c1]

  - text: >-
      Twenty goats start in four piles of five, on the sides of the diamond. Two tigers start on
      opposite edges.
    basis: reported
    setup:
      goats: b2*5 b4*5 d2*5 d4*5
      tigers: c1 c5

  - text: The goats play first.
    basis: reported
    first: goats

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: >-
      A tiger may hop along a line over a goat to the empty point beyond, and so captures it, or one
      goat of a pile.
    basis: reported
    side: tigers
    hop: enemy
    capture: hop

  - text: A tiger may hop again, and may stop after any hop.
    basis: reported
    side: tigers
    chain: may-stop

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
