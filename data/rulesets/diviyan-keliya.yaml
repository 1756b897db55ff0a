format: 1
id: diviyan-keliya
version: 1
name: Diviyan Keliya
evidence: DLP.Evidence.780
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Parker 1909: 581-583."

sides:
  leopards: {piece: leopard}
  cattle: {piece: cow, pieces: cattle}

clauses:
  - text: The board is five lines by five with a cross in each quarter. A triangle of six more points stands out from each side.
    basis: attested
    quotes:
      - content: {length: 279, hash: 6e6db42adde56596}
    board:
      - grid: {from: c3, to: g7, diagonals: crosses}
      - triangle: {apex: e3, base: c1 e1 g1, crossbars: 1}
      - triangle: {apex: g5, base: i3 i5 i7, crossbars: 1}
      - triangle: {apex: e7, base: c9 e9 g9, crossbars: 1}
      - triangle: {apex: c5, base: a3 a5 a7, crossbars: 1}

  - text: >-
      Two leopards and 24 cattle are placed, one a turn. The leopards move once both are down, and the cattle once all of
      theirs are.
    basis: attested
    quotes:
      - content: {length: 86, hash: d07b3de50d99f167}
      - content: {length: 208, hash: c8250f389df05128}
    hand: {leopards: 2, cattle: 24}

  - text: The leopards begin, at the centre or on any other point.
    basis: attested
    quotes:
      - content: {length: 109, hash: 34e15d304bed9046}
    first: leopards

  - text: A piece moves one step along a line, straight or diagonal.
    basis: attested
    quotes:
      - content: {length: 85, hash: 223faf3cf7dddf68}
    step: any

  - text: A leopard eats a cow by jumping over it to an empty point, and eats one at a time.
    basis: attested
    quotes:
      - content: {length: 72, hash: 1eb4d68c6a019783}
    side: leopards
    hop: enemy
    capture: hop
    chain: no

  - text: The cattle win by shutting in both leopards.
    basis: attested
    quotes:
      - content: {length: 74, hash: c3cef0490b17ec82}
    blocked: {leopards: loses}

  - text: >-
      The leopards win by eating all the cattle. Parker says only that the cattle will almost surely lose once eight are gone.
    basis: summarised
    quotes:
      - rules: {length: 32, hash: 00e2f28c003f11ad}
      - content: {length: 61, hash: ef439d4aafa30cb6}
    lose-with: {cattle: 0}

  - text: If the cattle cannot move, they pass.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: {cattle: passes}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture or placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
