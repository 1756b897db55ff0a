format: 1
id: gomoku
version: 1
name: Gomoku
evidence: DLP.Evidence.820
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 50."
caveat: >-
  The board of fifteen lines, the opening and the ban on longer rows are not in the record of 1905, which has the game on a
  Go board.

sides:
  light: {piece: light stone}
  dark: {piece: dark stone}

options:
  overline:
    question: Does a row longer than five win?
    values:
      no: The written rules do not count one in the standard game.
      yes: The record makes no such exception.

readings:
  source:
    name: With no limit on a row, as in the record
    options: {overline: yes}

clauses:
  - text: Play is on fifteen lines by fifteen of a Go board. Each crossing is shown here as a square.
    basis: reported
    board:
      - squares: {rows: 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15}

  - text: The players take turns to set a stone on any empty place, where it stays.
    basis: inferred
    because: Cho-Yo names the stones of Go, and the written rules have them placed by turns. These numbers fill the board.
    quotes:
      - content: {length: 39, hash: 56b16ee32ea2fc2e}
    hand: {light: 113, dark: 112}

  - text: Black begins. Its stones are drawn light here, and White's dark.
    basis: inferred
    because: The opening in the written rules leaves Black a stone ahead, with White to play.
    first: light

  - text: >-
      One player opens with two black stones and a white one. The other picks a colour, or adds two stones and hands the
      choice back.
    basis: reported
    played: no

  - text: Five stones of one colour in a row win.
    basis: summarised
    quotes:
      - rules: {length: 21, hash: 9e4e3f4e131f37eb}
      - content: {length: 19, hash: 11e04b337ecb3486}
    win: line

  - text: A row of six or more is no win.
    when: {overline: no}
    basis: reported
    line: {length: 5, exactly: yes}

  - text: A row of six or more also wins.
    when: {overline: yes}
    basis: inferred
    because: Cho-Yo only glosses the name as five pieces in line. Neither he nor the summary sets an upper limit.
    quotes:
      - content: {length: 19, hash: 11e04b337ecb3486}
    line: 5

  - text: A row may run across, down or diagonally. A full board with no row is a draw.
    basis: conjectured
    because: The written rules cover neither. This is how the game is played today.
    blocked: draws
