format: 1
id: hewakam-keliya
version: 1
name: Hewakam Keliya
evidence: DLP.Evidence.792
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Parker 1909: 583."

sides:
  light: {piece: light soldier}
  dark: {piece: dark soldier}

clauses:
  - text: >-
      The board is Diviyan Keliya's without its two side rooms: a square of five lines by five with diagonals, and a
      triangle at either end.
    basis: attested
    quotes:
      - content: {length: 127, hash: a3d2d723b2bd8b97}
      - evidence: DLP.Evidence.780
        content: {length: 174, hash: f5acefbfb37f35ef}
    board:
      - grid: {from: a3, to: e7, diagonals: crosses}
      - triangle: {apex: c3, base: a1 c1 e1, crossbars: 1}
      - triangle: {apex: c7, base: a9 c9 e9, crossbars: 1}

  - text: Each side has sixteen soldiers, which leave only the middle line empty.
    basis: attested
    quotes:
      - content: {length: 26, hash: 5ce9c7e4b9cc0a13}
      - content: {length: 143, hash: b0b3da2725b7ac71}
    setup: {light: home-rows-4, dark: home-rows-4}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one soldier takes a step along a line, in any direction.
    basis: attested
    quotes:
      - content: {length: 58, hash: 05612b3a288aaca6}
      - content: {length: 66, hash: 14419e9b0d3fb745}
    step: any

  - text: Or it hops over an enemy, and so chops it. It may chop any number in one turn.
    basis: attested
    quotes:
      - content: {length: 122, hash: 1af5881a7d5dbcec}
    hop: enemy
    capture: hop
    chain: may-stop

  - text: Nobody has to capture.
    basis: attested
    quotes:
      - content: {length: 60, hash: 149743af9771adce}
    compulsory: no

  - text: A side with no soldiers left loses.
    basis: attested
    quotes:
      - content: {length: 60, hash: 120ff46b0e2320a4}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
