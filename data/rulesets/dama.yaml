format: 1
id: dama
version: 1
name: Dama
evidence: DLP.Evidence.847
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 82."
caveat: >-
  De Voogt's passage, on Grande Comore, gives the board, a start as in Turkish Draughts, straight captures, no backward capture
  by a man, and a long king. The other quoted rules are from the Digital Ludeme Project's summary, which it also gives for the
  game in Lamu and Mombasa.

sides:
  light: {piece: piece}
  dark: {piece: piece}

clauses:
  - text: The board has eight squares by eight, all of one colour.
    basis: attested
    quotes:
      - content: {length: 38, hash: c12151363a72ba15}
    board:
      - squares: {at: a1..h8}

  - text: Each side has sixteen men, which fill its second and third rows. A piece is a man until it is crowned king.
    basis: summarised
    quotes:
      - rules: {length: 76, hash: 86b5217e45ab82e0}
    kinds:
      man: {symbol: plain, piece: man, pieces: men}
      king: king
    setup: {light: a2..h3, dark: a6..h7}

  - text: Light begins.
    basis: conjectured
    because: Neither the records nor the written rules name a first player.
    first: light

  - text: A man steps one square, straight ahead or to either side. It jumps in the same three directions.
    basis: summarised
    quotes:
      - rules: {length: 93, hash: e84ba32de3a519ff}
      - content: {length: 71, hash: c012bbec3c6b4ca5}
    kind: man
    step: any
    directions: straight-forward sideways

  - text: A piece captures by jumping an enemy, to an empty square beyond.
    basis: summarised
    quotes:
      - rules: {length: 32, hash: 8a419cf28d499b88}
    hop: enemy
    capture: hop

  - text: Hyde wondered whether his informant meant that pieces move straight but capture diagonally.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.810
        content: {length: 109, hash: 22a6491b1e2a8aa5}
    played: no

  - text: A side that can capture must do so, and must jump on until it has taken the most that it can.
    basis: summarised
    quotes:
      - rules: {length: 67, hash: 1efe6d1fe16061bc}
    compulsory: most
    chain: must-continue

  - text: Between two jumps, a piece may not turn straight back.
    basis: summarised
    quotes:
      - rules: {length: 66, hash: 0efdf2353f4947c9}
    chain-without: turning-back

  - text: A man is crowned as soon as it reaches the far row, and goes on capturing as a king.
    basis: summarised
    quotes:
      - rules: {length: 44, hash: 2a9bb734639aac7b}
      - rules: {length: 34, hash: 08f7d6432aecef3b}
    kind: man
    promote: {to: king, during-chain: yes}

  - text: A king slides any distance along a row or column, and may cross empty squares before and after the piece that it jumps.
    basis: inferred
    because: >-
      The summary gives only the king's jump from afar. De Voogt calls it a long king, which is taken here to mean that it
      also slides and lands freely.
    quotes:
      - content: {length: 60, hash: ef55c8dc1ed9041c}
      - rules: {length: 50, hash: 18096de8078668ac}
    kind: king
    directions: orthogonal
    slide: any
    long-hop: yes

  - text: A side loses when it has no piece left, or no move.
    basis: summarised
    quotes:
      - rules: {length: 88, hash: c6a1fd7ed4fbdf85}
    lose-with: 0
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
