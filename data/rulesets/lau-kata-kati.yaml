format: 1
id: lau-kata-kati
version: 2
name: Lau Kata Kati
evidence: DLP.Evidence.824
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Datta 1933: 168, Humphries 1906:
  123.
caveat: >-
  Included for comparison. Datta refers to the rules of draughts without spelling them out. The gaps are
  filled from the record's summary and the Digital Ludeme Project's playable version.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: >-
      The board is two triangles that meet at their tips. Each has two crossbars, and a line from tip to
      base.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.825
        rules: {length: 85, hash: 91e1666e7b6a911e}
    board:
      - triangle: {apex: d4, base: a1 d1 g1, crossbars: 2}
      - triangle: {apex: d4, base: a7 d7 g7, crossbars: 2}

  - text: Each side has nine pieces, which fill its own triangle but for the shared tip.
    basis: attested
    quotes:
      - content: {length: 94, hash: 4b553b50c3d25e13}
    setup:
      light: home-rows-3
      dark: home-rows-3

  - text: Light moves first.
    basis: reported
    first: light

  - text: In a turn, one piece steps along a line to a neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 49, hash: e91e134524cf5112}
    step: any

  - text: Or it hops over an enemy, and captures it.
    basis: summarised
    quotes:
      - rules: {length: 46, hash: d152de329a36040c}
    hop: enemy
    capture: hop

  - text: Nobody has to capture.
    basis: reported
    compulsory: no

  - text: A capture may have been compulsory, as in draughts. Here it is not.
    basis: inferred
    because: Draughts usually obliges a player to capture, and the one exception that Datta names is another.
    quotes:
      - content: {length: 87, hash: 49103e774c00f3e0}
    played: no

  - text: A piece captures only once in a turn.
    basis: attested
    quotes:
      - content: {length: 32, hash: 3c3e1f61d1f8107b}
    chain: no

  - text: A side with no pieces left loses.
    basis: attested
    quotes:
      - content: {length: 58, hash: 8d2e8d931ea9144a}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: >-
      Datta names no win but by capture, though a blocked side loses in draughts. Passing hands nobody a
      win.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
