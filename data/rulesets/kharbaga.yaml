format: 1
id: kharbaga
version: 1
name: Kharbaga
evidence: DLP.Evidence.1160
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Hamidoun 1952: 68."
caveat: The passage from Hamidoun gives only the number of pieces, and calls this a simpler form of another game.

sides:
  light: {piece: piece, home: top}
  dark: {piece: piece, home: bottom}

options:
  chain:
    question: Must a piece that has captured go on capturing while it can?
    values:
      may-stop: The written rules speak of a sequence of captures, but make no capture a duty.
      must-continue: Capturing is a duty in Zamma, the larger game of the same region.

clauses:
  - text: The board is five lines by five, with a cross in every cell. Pieces also stand where the diagonals meet.
    basis: inferred
    because: The summary gives the lines. Twenty pieces a side and one empty point need all 41 crossings.
    quotes:
      - rules: {length: 25, hash: d477aca473a6471e}
    board:
      - lines: [a1 a3 a5 a7 a9, c1 c3 c5 c7 c9, e1 e3 e5 e7 e9, g1 g3 g5 g7 g9, i1 i3 i5 i7 i9]
      - lines: [a1 i1, a3 i3, a5 i5, a7 i7, a9 i9]
      - lines: [a7 b8 c9, a5 b6 d8 e9, a3 b4 d6 f8 g9, a1 b2 d4 f6 h8 i9, c1 d2 f4 h6 i7, e1 f2 h4 i5, g1 h2 i3]
      - lines: [a3 c1, a5 e1, a7 g1, a9 i1, c9 i3, e9 i5, g9 i7]

  - text: A piece is a man until it is crowned mullah.
    basis: reported
    kinds:
      man: {symbol: plain, piece: man, pieces: men}
      mullah: king

  - text: Each side has twenty men. They fill its half of the board, and the middle row to its right of the empty centre.
    basis: inferred
    because: Hamidoun gives the number, and the written rules the layout.
    quotes:
      - content: {length: 28, hash: e7e3463cf45bc428}
    setup: {light: home-rows-4 a5 c5, dark: home-rows-4 g5 i5}

  - text: Light begins.
    basis: conjectured
    because: The written rules leave it to the players.
    first: light

  - text: A man steps to the next point, straight ahead or diagonally forward.
    basis: summarised
    quotes:
      - rules: {length: 42, hash: 9fb413dacd6544dd}
    kind: man
    step: forward

  - text: A piece captures by hopping over an enemy, along any line.
    basis: inferred
    because: The summary gives the hop, and the written rules allow it in every direction.
    quotes:
      - rules: {length: 46, hash: d152de329a36040c}
    hop: enemy
    capture: hop

  - text: A piece that has captured may go on hopping, and may stop after any hop.
    when: {chain: may-stop}
    basis: inferred
    because: The written rules speak of a sequence of captures, but make no capture a duty.
    chain: may-stop

  - text: A piece that has captured must go on hopping for as long as it can.
    when: {chain: must-continue}
    basis: conjectured
    because: The written rules speak of a sequence of captures, and in Zamma capturing is a duty.
    chain: must-continue

  - text: A man that ends its turn on the far row becomes a mullah. One that only passes through does not.
    basis: reported
    kind: man
    promote: mullah

  - text: A mullah goes along any line, as far as it likes.
    basis: summarised
    quotes:
      - rules: {length: 52, hash: c6b2e8a94aaf4db7}
    kind: mullah
    slide: any

  - text: A mullah may cross empty points before and after the piece that it jumps.
    basis: reported
    kind: mullah
    long-hop: yes

  - text: A side wins by taking every enemy piece.
    basis: reported
    lose-with: 0

  - text: A side that cannot move loses.
    basis: conjectured
    because: The written rules do not cover it. It is a loss in Zamma, and in the Digital Ludeme Project's playable version.
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
