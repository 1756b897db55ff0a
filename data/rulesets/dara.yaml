format: 1
id: dara
version: 1
name: Dara
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Wikipedia.
caveat: >-
  This archive has no record of Dara. Every rule that is not a guess comes from the Digital Ludeme Project, which follows
  Wikipedia.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is six squares wide and five deep.
    basis: reported
    board:
      - squares: {at: a1..f5}

  - text: Each side has twelve pieces. The sides take turns to put one on an empty square.
    basis: reported
    hand: 12

  - text: Light begins.
    basis: conjectured
    because: The written rules name no first player.
    first: light

  - text: Once all are down, a turn moves one piece a single square along a row or column.
    basis: reported
    step: orthogonal

  - text: >-
      A line is three pieces side by side in a row or column. None may be made longer, and one that is made by placing earns
      nothing.
    basis: inferred
    because: >-
      The written rules say all this, except which way a line runs. Pieces never move diagonally, so diagonals are left out.
    line: {length: 3, exactly: yes, directions: orthogonal, longer: forbidden, while-placing: ignored}

  - text: A move that makes a line takes one enemy piece.
    basis: reported
    capture: line

  - text: A piece that stands in a line cannot be taken.
    basis: reported
    protect: lines

  - text: A side that is down to two pieces has lost.
    basis: reported
    lose-with: 2

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: The written rules do not end a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
