id: my-game
name: My Game
source: "Name the work that you follow"

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is four lines by four.
    basis: reported
    board:
      - grid: {from: a1, to: d4}

  - text: Each side places five pieces, one a turn. Light begins.
    basis: reported
    hand: 5
    first: light

  - text: After that, a piece steps along a line to an empty point.
    basis: reported
    step: any

  - text: Four in a line win.
    basis: reported
    line: 4
    win: line

  - text: A side that cannot move loses, and the third repetition of a position is a draw.
    basis: conjectured
    because: Say here what this guess rests on.
    blocked: loses
    repetition: 3
