format: 1
id: les-pendus
version: 1
name: Les Pendus
evidence: DLP.Evidence.1249
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Kraitchik 1948: 290-291 and Murray 1951: 39."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is three lines by three, with both diagonals.
    basis: summarised
    quotes:
      - rules: {length: 22, hash: 1dce849838fa459c}
    board:
      - grid: {from: a1, to: c3, diagonals: main}

  - text: Each side has three pieces, which the players set down by turns.
    basis: summarised
    quotes:
      - rules: {length: 56, hash: d2a34577908e85cf}
    hand: 3

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: When all six are down, a turn takes one piece to any empty point, near or far.
    basis: summarised
    quotes:
      - rules: {length: 65, hash: c829c53791d8d2a3}
      - content: {length: 50, hash: 28d38c3df7b69b44}
    fly: always

  - text: Whoever first has three on one drawn line wins.
    basis: summarised
    quotes:
      - rules: {length: 80, hash: d6ea7fae211d2b0a}
    line: 3
    win: line

  - text: A larger game has five pieces a side on five lines by five, and needs a row of five.
    basis: summarised
    quotes:
      - rules: {length: 96, hash: 1290373afbf12b90}
    played: no

  - text: Nobody is ever without a move, so nobody passes.
    basis: inferred
    because: Three points are always empty, and any piece can reach them.
    blocked: passes

  - text: The game is drawn when a position comes up three times, or after 100 turns of moving.
    basis: conjectured
    because: Kraitchik says that the game may be drawn, but not when. These limits are borrowed from modern chess.
    quotes:
      - content: {length: 23, hash: 65edf34ac35a79da}
    repetition: 3
    quiet: 100
