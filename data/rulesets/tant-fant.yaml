format: 1
id: tant-fant
version: 1
name: Tant Fant
evidence: DLP.Evidence.831
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Datta 1933: 167."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  rows:
    question: Which rows win?
    values:
      any: Datta counts rows across, down and diagonally.
      diagonal: The written rules and the record's summary know a version in which only diagonals count.
  start-line:
    question: Does a row on the enemy's starting line win?
    values:
      yes: Datta excepts one starting line, which is most simply the player's own.
      no: He does not say whose line he means.

clauses:
  - text: The board is a square of three lines by three, with both diagonals.
    basis: summarised
    quotes:
      - rules: {length: 34, hash: 4fe43f4c4f692b1e}
    board:
      - grid: {from: a1, to: c3, diagonals: main}

  - text: Each player starts with three pieces, along the nearest side.
    basis: attested
    quotes:
      - content: {length: 90, hash: ad3bd4aaa6863a96}
    setup: home-row

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 68, hash: b360ec401ccf9e3f}
    step: any

  - text: A player wins by bringing all three pieces into a row.
    basis: attested
    quotes:
      - content: {length: 70, hash: 261c4a5ff9ba5c3c}
    win: line

  - text: The row may run across, down or diagonally, but not along the line where the player started.
    when: {rows: any, start-line: yes}
    basis: inferred
    because: Datta excepts one starting line, and does not say whose. It is most simply the player's own.
    quotes:
      - content: {length: 78, hash: 3ea1f3367cf4402c}
    line: {length: 3, outside: home-row}

  - text: The row may run across, down or diagonally, but not along either player's starting line.
    when: {rows: any, start-line: no}
    basis: inferred
    because: Datta does not say whose starting line is excepted.
    quotes:
      - content: {length: 78, hash: 3ea1f3367cf4402c}
    line: {length: 3, outside: home-row far-row}

  - text: Only a diagonal row wins.
    when: {rows: diagonal}
    basis: summarised
    quotes:
      - rules: {length: 53, hash: 59f7351701b32e33}
    line: {length: 3, directions: diagonal}

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes

  - text: The game is drawn when a position comes up three times, or after 100 turns.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
