format: 1
id: three-mens-morris
version: 1
name: Three Men's Morris
evidence: DLP.Evidence.918
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 40-41."
caveat: The records of this game are boards alone. They do not show that their makers played by these rules.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  diagonals:
    question: Has the board diagonals?
    values:
      yes: The written rules give them, and so do the records of two boards from Roman Britain.
      no: The record of a board at Kourion names none.

readings:
  source:
    name: On the board from Kourion
    options: {diagonals: no}

clauses:
  - text: The board is three lines by three, with both diagonals.
    when: {diagonals: yes}
    basis: summarised
    quotes:
      - rules: {length: 22, hash: 1dce849838fa459c}
    board:
      - grid: {from: a1, to: c3, diagonals: main}

  - text: The board is three lines by three, and has no diagonals.
    when: {diagonals: no}
    basis: inferred
    because: The summary of the board at Kourion names no diagonals, while those of the other two boards do.
    quotes:
      - evidence: DLP.Evidence.795
        rules: {length: 8, hash: bc3ac2e78ef67636}
    board:
      - grid: {from: a1, to: c3}

  - text: Each side has three pieces. The players take turns to set one down on any empty point.
    basis: reported
    hand: 3

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: When all six are down, a turn is one step along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: The first side with all three pieces on one drawn line wins, whether by placing or by moving.
    basis: reported
    line: 3
    win: line

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: The game is drawn when a position comes up three times, or after 100 turns of moving.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
