format: 1
id: terhuchu-small
version: 2
name: Terhuchu (Small)
evidence: DLP.Evidence.833
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Hutton 1921: 101-102.
caveat: >-
  Included for comparison. Hutton describes two forms of Terhuchu, and this is the one without
  triangles. His diagram is not held. The gaps are filled from the Digital Ludeme Project's playable
  version.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is four cells by four, and so five lines by five.
    basis: attested
    quotes:
      - content: {length: 64, hash: 69d841c53697a1a0}
    board:
      - grid: {from: a1, to: e5}

  - text: The diagonals make a cross in each quarter.
    basis: reported
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}

  - text: Each side has ten pieces, on its two nearest rows.
    basis: inferred
    because: Hutton gives the number, and speaks of a front row. Ten pieces fill two rows of five.
    quotes:
      - content: {length: 134, hash: 19c470b65f01b19a}
    setup:
      light: home-rows-2
      dark: home-rows-2

  - text: >-
      Each side may have eight pieces instead, with the ends of its front row empty. Here it always has ten.
    basis: attested
    quotes:
      - content: {length: 85, hash: 6eba5351eb471479}
    played: no

  - text: Light moves first.
    basis: reported
    first: light

  - text: In a turn, one piece steps along a line to a neighbouring point.
    basis: attested
    quotes:
      - content: {length: 78, hash: 532a00a5db1f6d5a}
    step: any

  - text: Or it hops over an enemy to the empty point beyond, and captures it.
    basis: attested
    quotes:
      - content: {length: 77, hash: 9decded64d5edb57}
    hop: enemy
    capture: hop

  - text: Nobody has to capture.
    basis: reported
    compulsory: no

  - text: A piece hops only once in a turn.
    basis: reported
    chain: no

  - text: A side with no pieces left loses.
    basis: inferred
    because: >-
      Hutton does not say how either form is won. The summary gives this ending for the form with triangles.
    quotes:
      - rules: {length: 47, hash: 93b7828bc108f04e}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
