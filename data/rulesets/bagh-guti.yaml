format: 1
id: bagh-guti
version: 2
name: Bagh Guti
evidence: DLP.Evidence.1172
author: Tabularium (model-labelled)
caveat: >-
  Included for comparison. Humphries's diagram is not held, so the board and the starting points follow
  the Digital Ludeme Project's summary.

sides:
  goats: {piece: goat}
  tigers: {piece: tiger}

clauses:
  - text: The board is five lines by five, with a diamond that joins the middles of its sides.
    basis: summarised
    quotes:
      - rules: {length: 103, hash: bfb7b3d8460ce5fc}
    board:
      - grid: {from: a1, to: e5}
      - lines: [c1 e3 c5 a3 c1]

  - text: >-
      Two tigers start in the middle of opposite edges. Twenty goats start in four piles of five, next to
      them on the diamond.
    basis: summarised
    quotes:
      - rules: {length: 53, hash: 5cea8a916d080f86}
      - rules: {length: 90, hash: d5ec0744c58948b7}
    setup:
      goats: b2*5 b4*5 d2*5 d4*5
      tigers: c1 c5

  - text: The goats play first.
    basis: attested
    quotes:
      - content: {length: 39, hash: 81fb5a7d12f54f80}
    first: goats

  - text: In a turn, one piece steps in any direction to an empty neighbouring point.
    basis: attested
    quotes:
      - content: {length: 137, hash: 9213ae092c1b932a}
    step: any

  - text: A tiger captures by hopping over a goat, as in draughts. It takes only one goat from a pile.
    basis: attested
    quotes:
      - content: {length: 152, hash: cc5024a5a423b715}
    side: tigers
    hop: enemy
    capture: hop

  - text: A tiger may go on hopping, and take as many goats as it likes.
    basis: attested
    quotes:
      - content: {length: 41, hash: 5b64e493006ea4f6}
    side: tigers
    chain: may-stop

  - text: The goats win when no tiger can move.
    basis: attested
    quotes:
      - content: {length: 70, hash: 82e1bac30572c9a5}
    side: tigers
    blocked: loses

  - text: The goats lose when none is left.
    basis: attested
    quotes:
      - content: {length: 34, hash: 54818b65ce32c883}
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
