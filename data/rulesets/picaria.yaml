format: 1
id: picaria
version: 1
name: Picaria (Zaslavsky's reconstruction)
evidence: DLP.Evidence.785
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Zaslavsky 1998: 10-11 and Murray 1951: 42."
caveat: Culin gives a name and two boards, but no rules. These are Zaslavsky's, as the Digital Ludeme Project reports them.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  diagonals:
    question: Which of Culin's two boards is used?
    values:
      all: The one with a cross in every cell, which the written rules assume.
      main: The one with only the long diagonals.

readings:
  source:
    name: On Culin's other board
    options: {diagonals: main}

clauses:
  - text: The board is three lines by three, with a cross in each of its four cells.
    when: {diagonals: all}
    basis: summarised
    quotes:
      - rules: {length: 32, hash: 292e72d3c28c08fa}
    board:
      - grid: {from: a1, to: c3, diagonals: all}

  - text: The board is three lines by three, with the two long diagonals.
    when: {diagonals: main}
    basis: summarised
    quotes:
      - rules: {length: 34, hash: 023ec4fd6775a47e}
    board:
      - grid: {from: a1, to: c3, diagonals: main}

  - text: No piece may stand in the middle of a cell, where two diagonals cross.
    when: {diagonals: all}
    basis: reported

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

  - text: The first side to bring its three pieces into one straight row wins.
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
