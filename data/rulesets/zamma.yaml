format: 1
id: zamma
version: 1
name: Zamma
evidence: DLP.Evidence.801
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Monod 1951: 11-12."

sides:
  sticks: {piece: stick}
  pellets: {piece: pellet}

options:
  middle:
    question: Which half of the middle row does each side hold?
    values:
      right: Monod says the right. The written rules are silent.
      left: The Digital Ludeme Project's playable version has the mirror image of Monod's array.
  chain:
    question: Does a piece capture more than once in a turn?
    values:
      no: Neither the written rules nor the passage from Monod speak of a second jump.
      must-continue: Monod calls the game draughts and makes capturing a duty. The written rules of Kharbaga, its kin, have chains.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {middle: left}

clauses:
  - text: The board is nine lines by nine, with a cross in each block of four cells. A piece is a man until it is crowned king.
    basis: summarised
    quotes:
      - rules: {length: 58, hash: 40d14c5d2d179a64}
      - content: {length: 19, hash: 10c4bff663f20ba6}
    board:
      - grid: {from: a1, to: i9, diagonals: crosses}
    kinds:
      man: {symbol: plain, piece: man, pieces: men}
      king: king

  - text: Each side has forty men, which leave only the centre empty. Its four on the middle row are at its right hand.
    when: {middle: right}
    basis: attested
    quotes:
      - content: {length: 53, hash: e0e40cc7d91f7d24}
      - content: {length: 92, hash: ec9c55a24969f5c7}
    setup: {sticks: home-rows-4 f5..i5, pellets: home-rows-4 a5..d5}

  - text: Each side has forty men, which leave only the centre empty. Its four on the middle row are at its left hand.
    when: {middle: left}
    basis: conjectured
    because: The written rules name no side, and the Digital Ludeme Project's playable version has the left. Monod has the right.
    setup: {sticks: home-rows-4 a5..d5, pellets: home-rows-4 f5..i5}

  - text: The sticks, which are called the males, begin.
    basis: attested
    quotes:
      - content: {length: 28, hash: 6ac8510e01d7b3b9}
      - content: {length: 19, hash: d0e6cb17e7a06acf}
    first: sticks

  - text: A man steps to the next point, and only forward, straight or diagonally.
    basis: attested
    quotes:
      - content: {length: 72, hash: d5746a70e6d6d264}
    kind: man
    step: forward

  - text: A piece captures by jumping an enemy, in any direction, even backward or sideways.
    basis: summarised
    quotes:
      - rules: {length: 41, hash: d379857c0bb72506}
      - content: {length: 54, hash: 3e6625934921fffc}
    hop: enemy
    capture: hop

  - text: A piece jumps only once in a turn.
    when: {chain: no}
    basis: inferred
    because: Neither the written rules nor the passage from Monod speak of a second jump.
    chain: no

  - text: A piece that has captured must go on jumping for as long as it can.
    when: {chain: must-continue}
    basis: conjectured
    because: Monod calls the game draughts, and makes capturing a duty.
    chain: must-continue

  - text: Capturing is a duty. If a player neglects it, the enemy may huff a piece that could have captured, and then move.
    basis: summarised
    quotes:
      - content: {length: 73, hash: 4005cf49a4595328}
      - rules: {length: 59, hash: b16fa2c444af3162}
    compulsory: huff

  - text: A man that ends its turn on the far row is crowned king.
    basis: summarised
    quotes:
      - rules: {length: 100, hash: a49c463afb9526c4}
    kind: man
    promote: king

  - text: A king goes along any line, as far as it likes.
    basis: attested
    quotes:
      - content: {length: 52, hash: 6f4d40d0fd4b9172}
    kind: king
    slide: any

  - text: A king may cross empty points before and after the piece that it jumps.
    basis: inferred
    because: Monod sets no limit to a king's course, and the written rules of Kharbaga give its king this jump.
    kind: king
    long-hop: yes

  - text: A side loses when it has no piece left, or no move.
    basis: summarised
    quotes:
      - rules: {length: 82, hash: b50a449e6a957b39}
    lose-with: 0
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
