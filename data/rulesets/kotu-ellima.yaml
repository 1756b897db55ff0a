format: 1
id: kotu-ellima
version: 1
name: Kotu Ellima
evidence: DLP.Evidence.823
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Ludovisi 1873: 33-34."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  chain:
    question: May a piece capture more than once in a turn?
    values:
      no: The written rules describe a single hop.
      may-stop: Ludovisi says that the play is that of draughts.
  compulsory:
    question: Must a player capture when able?
    values:
      no: The written rules lay down no such duty.
      yes: Ludovisi says that the play is that of draughts.
  blocked:
    question: What happens to a side that cannot move?
    values:
      passes: The written rules name no win but by capture.
      loses: Ludovisi ends the game there.

readings:
  source:
    name: As Ludovisi has it
    options: {chain: may-stop, compulsory: yes, blocked: loses}

clauses:
  - text: The board is five lines by five with a cross in each quarter. A triangle with a cross of its own touches each side.
    basis: summarised
    quotes:
      - rules: {length: 84, hash: 0d0b3291207133fa}
    board:
      - grid: {from: c3, to: g7, diagonals: crosses}
      - triangle: {apex: e3, base: c1 e1 g1, crossbars: 1}
      - triangle: {apex: g5, base: i3 i5 i7, crossbars: 1}
      - triangle: {apex: e7, base: c9 e9 g9, crossbars: 1}
      - triangle: {apex: c5, base: a3 a5 a7, crossbars: 1}

  - text: Each side has 24 pieces, which fill two triangles and half of the square. Only the centre is empty.
    basis: conjectured
    because: >-
      Ludovisi gives the numbers, but parts the board along a diagonal. This layout departs from him, and is that of the
      Digital Ludeme Project's playable version.
    quotes:
      - content: {length: 106, hash: ab7e460c74d07fc0}
      - content: {length: 40, hash: 0899dc14f5678794}
    setup:
      light: c1..g1 d2..f2 e3 e4 f3..g7 h4..h6 i3..i7
      dark: c9..g9 d8..f8 e7 e6 c3..d7 b4..b6 a3..a7

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: Or it hops along a line over an enemy to the empty point beyond, and captures it.
    basis: summarised
    quotes:
      - rules: {length: 17, hash: 7970314afad90e26}
    hop: enemy
    capture: hop

  - text: A piece hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: >-
      The written rules describe one hop, and do not speak of a second. Ludovisi, who says that the play is that of draughts,
      speaks against this.
    chain: no

  - text: A piece may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: inferred
    because: Ludovisi says that the play is that of draughts, where one turn may take several pieces.
    quotes:
      - content: {length: 32, hash: d35c671c1223f0f4}
    chain: may-stop

  - text: Nobody has to capture.
    when: {compulsory: no}
    basis: inferred
    because: >-
      The written rules lay down no such duty. Ludovisi, who says that the play is that of draughts, speaks against this.
    compulsory: no

  - text: A player who can capture must do so.
    when: {compulsory: yes}
    basis: inferred
    because: Ludovisi says that the play is that of draughts, and that the piece first moved is taken at once.
    quotes:
      - content: {length: 84, hash: 9c64ed51aed4de0f}
    compulsory: yes

  - text: A side with no pieces left loses.
    basis: attested
    quotes:
      - content: {length: 67, hash: b523ca767a872f7a}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    when: {blocked: passes}
    basis: conjectured
    because: >-
      The written rules do not cover it, and passing hands nobody a win. This departs from Ludovisi, who ends the game when a
      side is wholly checked.
    blocked: passes
    passes: 2

  - text: A side that cannot move loses.
    when: {blocked: loses}
    basis: attested
    quotes:
      - content: {length: 45, hash: c129e74f62e51ea4}
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
