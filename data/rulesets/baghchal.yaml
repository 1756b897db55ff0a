format: 1
id: baghchal
version: 2
name: Baghchal
evidence: DLP.Evidence.755
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Parlett 1976: 4; Hora 1933: 8-9.
caveat: >-
  Included for comparison. The records' diagrams are not held, so the pattern of the diagonals follows
  the Digital Ludeme Project's playable version.

sides:
  goats: {piece: goat}
  tigers: {piece: tiger}

clauses:
  - text: The board is five lines by five.
    basis: summarised
    quotes:
      - rules: {length: 33, hash: 833f129618b9b837}
    board:
      - grid: {from: a1, to: e5}

  - text: The diagonals make a cross in each quarter.
    basis: reported
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}

  - text: Four tigers start in the corners.
    basis: attested
    quotes:
      - content: {length: 48, hash: 8cdbbf293f7396f4}
    setup: {tigers: a1 a5 e1 e5}

  - text: Twenty goats are placed one a turn, on empty points.
    basis: attested
    quotes:
      - content: {length: 34, hash: 4780a370b120d281}
      - content: {length: 64, hash: 59b7b46e5dd3c587}
    hand: {goats: 20}

  - text: The goats play first.
    basis: attested
    quotes:
      - content: {length: 42, hash: 0be3dee725ab64d2}
    first: goats

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: attested
    quotes:
      - content: {length: 62, hash: d861d86e279b0e7c}
      - content: {length: 133, hash: 52873f6dfd8af08f}
    step: any

  - text: A tiger may hop along a line over a goat to the empty point beyond, and so captures it.
    basis: attested
    quotes:
      - content: {length: 147, hash: 2b3095092acc4ef3}
    side: tigers
    hop: enemy
    capture: hop

  - text: A tiger hops only once in a turn.
    basis: attested
    quotes:
      - content: {length: 34, hash: 5d9e07e82abff2f6}
    side: tigers
    chain: no

  - text: The goats win when no tiger can move.
    basis: attested
    quotes:
      - content: {length: 58, hash: e168eb48c7dafad8}
    side: tigers
    blocked: loses

  - text: The goats lose when none is left.
    basis: attested
    quotes:
      - content: {length: 31, hash: e97e420563c03bf1}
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
