format: 1
id: jum-ping
version: 1
name: Jum-Ping
evidence: Sackson.1967.063
author: Tabularium (model-labelled)
caveat: >-
  The board is drawn from a transcriber's description of Sackson's sketch, and the Spanish rules break
  off in rule four. The rules that survive let a player spoil the game, by leaving a piece at home or
  by walling up the waist.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  waist:
    question: Do the two halves of the board share their narrowest row?
    values:
      two-rows: Each half narrows to a row of two squares. The board has 60.
      one-row: The rows narrow "until both sides meet", perhaps in one shared row. The board has 58 squares.
  capture:
    question: When does a sideways jump capture?
    values:
      on-jump: >-
        Always, but nobody has to jump. The English makes the removal "mandatory" once a piece is
        "jumped horizontally".
      optional: >-
        The jumper may leave the piece. The Spanish says only what is permitted, and stops just where
        it would say what follows a jump.
      compulsory: A player who can capture must. The English "possible, and mandatory" can be read so.
  retreat:
    question: When may a piece go back?
    values:
      free: At any time. Both languages let pieces move in any direction.
      to-capture: Only to capture. The Spanish has a piece turn back "para quitarle una ficha", to take a piece.
  numbering:
    question: Which way do the numbers run on the far row?
    values:
      rotated: Not recorded. Each player would read 1 to 10 from left to right.
      mirrored: Not recorded. The two squares numbered 1 would face each other.

readings:
  english:
    name: As the English translation words it
  spanish:
    name: As the Spanish alone might be read
    options: {capture: optional, retreat: to-capture}
  strict:
    name: With every duty read strictly
    options: {capture: compulsory, retreat: to-capture}

clauses:
  - text: The board is an hourglass of squares, in rows of 10, 8, 6, 4 and 2 from each end.
    when: {waist: two-rows}
    basis: summarised
    quotes:
      - transcription: descending even numbered empty squares (8 then 6 then 4 then 2) until both sides meet in the middle
    board:
      - squares: {rows: 10 8 6 4 2 2 4 6 8 10}
    zones: {waist: e5..f6}

  - text: The board is an hourglass of squares, in rows of 10, 8, 6 and 4 from each end, with one row of 2 between.
    when: {waist: one-row}
    basis: summarised
    quotes:
      - transcription: descending even numbered empty squares (8 then 6 then 4 then 2) until both sides meet in the middle
    board:
      - squares: {rows: 10 8 6 4 2 4 6 8 10}
    zones: {waist: e5 f5}

  - text: Each side starts with ten pieces on its back row, whose squares are numbered 1 to 10.
    basis: attested
    quotes:
      - transcription: Ten of the pieces are placed on each back line, which are numbered 1 to 10.
      - transcription: Las fichas se colocan en los cuadros numerados del 1 a 10
    setup: home-row

  - text: Each player's back row is numbered from that player's left.
    when: {numbering: rotated}
    basis: conjectured
    because: The transcription does not say. A board for two is usually the same from either seat.
    numbers: {bottom-row: 1..10, top-row: 10..1}

  - text: Both back rows are numbered from the same edge of the board.
    when: {numbering: mirrored}
    basis: conjectured
    because: The transcription does not say. A sketch on a page would be numbered from the left twice.
    numbers: {bottom-row: 1..10, top-row: 1..10}

  - text: Light moves first.
    basis: conjectured
    because: The page names no colours and no first player. The sides are alike, so this is only a label.
    first: light

  - text: A piece may step to any of the eight squares around it, if that square is empty.
    basis: attested
    quotes:
      - transcription: The pieces may move in any direction; that is, vertically, horizontally or diagonally
      - transcription: Una ficha avanza paso a paso
    step: any

  - text: Or it may jump a neighbouring piece of either side, in any direction, to the empty square beyond.
    basis: attested
    quotes:
      - transcription: saltando por sobre otra, ya sea propia o del adversario, siempre con un cajón vacío intermedio
    hop: any

  - text: One turn may hold any number of jumps, and nobody has to jump on.
    basis: attested
    quotes:
      - transcription: you need not necessarily jump and there is no limit to the number of jumps in one move
      - transcription: No hay límite al numero de saltos que se pueden hacer en una jugada.
    chain: may-stop

  - text: >-
      The starting square counts as empty, and a piece may be jumped again. A turn may end where it
      began only if it captured.
    basis: inferred
    because: The Spanish lets a piece go back, capture and return to where it started. Without a capture that would be a pass.
    quotes:
      - transcription: regresar al mismo punto de partida

  - text: Only a turn that captures may end farther from the far row than it began.
    when: {retreat: to-capture}
    basis: inferred
    because: The Spanish gives one purpose for turning back, and otherwise speaks of pieces advancing.
    quotes:
      - transcription: pudiendo devolverse desde cualquier punto para quitarle una ficha al contender
    retreat: to-capture

  - text: A sideways jump over an enemy captures it at once. No other jump captures. One turn may capture several.
    basis: attested
    quotes:
      - transcription: to eliminate your opponent's piece when jumped horizontally. The piece is not eliminated when jumped vertically or diagonally.
      - transcription: solo está permitido hacerlo en forma horizontal (de lado.) Está permitido comerse varias fichas en una sola jugada
    capture: hop
    capture-directions: sideways

  - text: The jumper may leave the piece on the board.
    when: {capture: optional}
    basis: conjectured
    because: The Spanish says what is permitted and breaks off. The word "mandatory" may be the translator's.
    quotes:
      - transcription: Al saltar la ficha de un adversario
    decline: yes

  - text: Where any turn captures, a turn that captures must be played.
    when: {capture: compulsory}
    basis: inferred
    because: '"Mandatory" may bind the player to jump, and not only to remove what is jumped.'
    quotes:
      - transcription: It is possible, and mandatory
    compulsory: yes

  - text: Nothing is captured on the two numbered rows.
    basis: attested
    quotes:
      - transcription: A horizontal jump on the back row; that is to say, the one with the numbers, will not eliminate your opponent's man.
    safe: bottom-row top-row

  - text: >-
      A player none of whose turns ends nearer the far row must move a piece that stands in a row of
      two squares, if one there can move.
    basis: inferred
    because: Rule 6 obliges a player who cannot advance "to open" the centre, but does not say how.
    quotes:
      - transcription: When there is a blockage in the center section and one cannot pass, it is the obligation of the player who cannot advance to open
    unblock: waist

  - text: >-
      The game ends once all of one side's remaining pieces stand on the far row. Each side scores the
      numbers under its pieces there, and the higher score wins, whoever finished.
    basis: attested
    quotes:
      - transcription: Either player terminates the game by moving all his remaining pieces to the opponent's back line.
      - transcription: the winner is determined not by the number of pieces but the total of the points on which the pieces rest
      - transcription: deberán coronar sus fichas en el lado opuesto
    finish: far-row
    score: far-row

  - text: The game also ends when a capture brings that about, or leaves a side with nothing. Equal scores are a draw.
    basis: inferred
    because: Rule 7 speaks of a side's "remaining" pieces, and names no way to part equal totals.

  - text: A side that cannot move passes.
    basis: conjectured
    because: The page does not cover it. Passing hands nobody a win that the rules do not give.
    blocked: passes

  - text: >-
      The board is scored as it stands after two passes in a row, when a position occurs for the third
      time, or after 100 turns in which nobody captures and neither side gets farther than before.
    basis: conjectured
    because: The page does not say how a deadlock ends. The limits are borrowed from modern chess.
    passes: 2
    repetition: 3
    quiet: {turns: 100, advancing-counts: yes}
    deadlock: scored
