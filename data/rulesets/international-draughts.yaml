format: 1
id: international-draughts
version: 1
name: International Draughts
evidence: DLP.Evidence.822
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 80-81."
caveat: >-
  The archive's one record for this game is a jest in a London paper, which calls it Polish Draughts, and of its rules shows
  only that kings were made.

sides:
  light: {piece: piece}
  dark: {piece: piece}

options:
  backward:
    question: May a man also step backward?
    values:
      no: A man that is crowned for crossing the board is a forward mover, as in the game today. Only its jumps go both ways.
      yes: Taken to the letter, the written rules let pieces go both ways, and do not keep that to jumps.
  take-off:
    question: When do jumped pieces leave the board?
    values:
      at-end: The written rules are silent. This is how the game is played today.
      at-once: The written rules have a jump capture, and mention no delay.

clauses:
  - text: The board has ten squares by ten, and all play is along its diagonals. A piece is a man until it is crowned king.
    basis: reported
    board:
      - squares: {at: a1..j10}
    kinds:
      man: {symbol: plain, piece: man, pieces: men}
      king: king
    directions: diagonal

  - text: Each side has twenty men, on alternate squares of its four nearest rows.
    basis: inferred
    because: The written rules give the number. The layout is that of the Digital Ludeme Project's playable version.
    setup:
      light: a1 c1 e1 g1 i1 b2 d2 f2 h2 j2 a3 c3 e3 g3 i3 b4 d4 f4 h4 j4
      dark: a7 c7 e7 g7 i7 b8 d8 f8 h8 j8 a9 c9 e9 g9 i9 b10 d10 f10 h10 j10

  - text: Light begins.
    basis: conjectured
    because: The written rules name no first player, and the two sides are alike.
    first: light

  - text: A man steps forward to an empty neighbouring square.
    when: {backward: no}
    basis: inferred
    because: >-
      The written rules speak of going backward just after they speak of jumps. That is read here of jumps alone, as the game
      is played today.
    kind: man
    step: forward

  - text: A man steps forward or backward to an empty neighbouring square.
    when: {backward: yes}
    basis: reported
    kind: man
    step: any

  - text: A piece captures by jumping an enemy, forward or backward, to an empty square beyond.
    basis: reported
    hop: enemy
    capture: hop

  - text: A piece that has captured must go on jumping for as long as it can.
    basis: reported
    chain: must-continue

  - text: A side that can capture must do so, and in a way that takes the most pieces.
    basis: reported
    compulsory: most

  - text: Jumped pieces stay in the way until the turn ends, and none is jumped twice.
    when: {take-off: at-end}
    basis: conjectured
    because: The written rules are silent. This is how the game is played today.
    take-off: at-end

  - text: Each piece leaves the board as it is jumped.
    when: {take-off: at-once}
    basis: inferred
    because: The written rules have a jump capture, and mention no delay.
    take-off: at-once

  - text: A man that ends its turn on the far row is crowned king.
    basis: inferred
    because: The Craftsman shows that kings were made, and the written rules say where. That it waits for the turn's end is today's rule.
    quotes:
      - content: {length: 55, hash: 2d61d3e8338d1fb4}
    kind: man
    promote: king

  - text: A king slides any distance, and may cross empty squares before and after the piece that it jumps.
    basis: reported
    kind: king
    slide: any
    long-hop: yes

  - text: A side loses when it has no piece left, or no move.
    basis: reported
    lose-with: 0
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
