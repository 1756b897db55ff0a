format: 1
id: english-draughts
version: 1
name: English Draughts
evidence: DLP.Evidence.813
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 76-77."
caveat: The archive's one record for this game, from Rabelais, gives only a name. No rule here rests on it.

sides:
  light: {piece: piece}
  dark: {piece: piece}

options:
  chain:
    question: Must a piece that has captured go on capturing while it can?
    values:
      must-continue: The written rules make capturing a duty, and do not lift it after the first jump.
      may-stop: Of further captures, the written rules say only that they are allowed.

clauses:
  - text: The board has eight squares by eight. A piece is a man until it is crowned king.
    basis: reported
    board:
      - squares: {at: a1..h8}
    kinds:
      man: {symbol: plain, piece: man, pieces: men}
      king: king

  - text: Each side has twelve men, on alternate squares of its three nearest rows.
    basis: inferred
    because: The written rules give the number. The layout is that of the Digital Ludeme Project's playable version.
    setup:
      light: a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3
      dark: b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8

  - text: Light begins.
    basis: conjectured
    because: The written rules name no first player, and the two sides are alike.
    first: light

  - text: In a turn, one piece steps to an empty neighbouring square.
    basis: reported
    step: any

  - text: A piece may instead jump a neighbouring enemy, to the empty square beyond, and so captures it.
    basis: reported
    hop: enemy
    capture: hop

  - text: A man steps and jumps only diagonally forward.
    basis: reported
    kind: man
    directions: diagonally-forward

  - text: A side that can capture must do so, but may choose among its captures.
    basis: inferred
    because: The written rules make capturing a duty, and do not say that one capture goes before another.
    compulsory: yes

  - text: A piece that has captured must go on jumping for as long as it can.
    when: {chain: must-continue}
    basis: inferred
    because: The written rules allow several captures in a turn, and make capturing a duty.
    chain: must-continue

  - text: A piece that has captured may go on jumping, and may stop after any jump.
    when: {chain: may-stop}
    basis: inferred
    because: The written rules say that further captures are allowed, and not that they are forced.
    chain: may-stop

  - text: A man that reaches the far row is crowned king, and the turn ends.
    basis: inferred
    because: The written rules crown it there. They do not say that a new king jumps on at once.
    kind: man
    promote: king

  - text: A king steps and jumps along the diagonals, backward as well as forward.
    basis: reported
    kind: king
    directions: diagonal

  - text: A side wins by taking every enemy piece.
    basis: reported
    lose-with: 0

  - text: A side that cannot move loses.
    basis: conjectured
    because: The written rules do not cover it. Those of International Draughts count it a loss.
    blocked: loses

  - text: The game is drawn after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. The limit is borrowed from modern chess.
    quiet: 100
