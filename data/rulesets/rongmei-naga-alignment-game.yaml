format: 1
id: rongmei-naga-alignment-game
version: 1
name: Rongmei Naga Alignment Game
evidence: DLP.Evidence.1799
author: Tabularium (model-labelled)
caveat: >-
  Hodson's diagram is not among this archive's sources. The board is drawn from the
  Digital Ludeme Project's description of it, and the number of pieces is a guess.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  board:
    question: On how many sides are the midpoints of the squares joined?
    values:
      two-sides: The summary joins the midpoints of "two opposite sides". The board has 18 points.
      four-sides: The DLP's playable versions join all four. The board has 24 points.
  pieces:
    question: How many pieces does each side have?
    values:
      7: No number is given. Seven each leave room to move on the smaller board.
      6: No number is given. Six each make a more open game.
      8: No number is given. Gurgaldaj has eight each, on 18 points too.
      9: No number is given. Mylna has nine each, but nine can fill the smaller board.
  fly:
    question: May a side that is nearly beaten move to any empty point?
    values:
      no: The record has no such rule.
      yes: The DLP's playable versions add it, for a side with three pieces or fewer.

readings:
  summary:
    name: As the DLP summarises it
  dlp-playable:
    name: As the DLP makes it playable
    options: {board: four-sides, fly: yes}

clauses:
  - text: The board is three squares, one inside another, joined at the corners and in the middle of two opposite sides.
    basis: summarised
    quotes:
      - rules: Three concentric squares, with lines connecting the corners and the midpoints of two opposite sides.
    board:
      - concentric: {outer: a1 g1 g7 a7, inner: c3 e3 e5 c5, figures: 3, spokes: corners d1 d7}

  - text: The squares are joined in the middle of the other two sides as well.
    when: {board: four-sides}
    basis: reported
    source: The Digital Ludeme Project's playable versions, in Ludii 1.3.12
    board:
      - lines: [a4 b4 c4, e4 f4 g4]

  - text: Each side has $pieces pieces.
    basis: conjectured
    because: No number is given. Gurgaldaj, Mylna and Mlabalaba, on similar boards, have eight, nine and twelve.
    like: gurgaldaj mylna mlabalaba
    hand: $pieces

  - text: Light moves first.
    basis: conjectured
    because: The record names no colours and no first player. The sides are alike, so this is only a label.
    first: light

  - text: The board starts empty, and the sides take turns to place a piece on any empty point.
    basis: summarised
    quotes:
      - rules: Players alternate turns placing pieces on an empty point on the board.
    place: anywhere

  - text: Once its pieces are placed, a side steps one of them along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: >-
          When all the pieces are placed, players alternate turns moving a piece to an empty adjacent
          spot along the lines of the board.
    step: any

  - text: A side with three pieces or fewer, and none in hand, moves to any empty point.
    when: {fly: yes}
    basis: reported
    source: The Digital Ludeme Project's playable versions, in Ludii 1.3.12
    fly: 3

  - text: A side that makes a line of three takes one enemy piece.
    basis: attested
    quotes:
      - content: They dispose their pieces into lines of three, when they may take one of the opposite side
      - rules: the player removes one of the opponent's pieces
    capture: line

  - text: >-
      Any three points on one drawn line count, the diagonals too, whether the line is made by placing
      or by moving. Two lines at once take one piece.
    basis: inferred
    because: The record excepts no line and no stage of the game, and speaks of taking "one".
    line: 3

  - text: A piece that stands in a line cannot be taken.
    basis: attested
    quotes:
      - content: if it is not one of a line
      - rules: Pieces which are in a line of three cannot be removed.
    protect: lines

  - text: If every enemy piece stands in a line, a new line takes nothing.
    basis: inferred
    because: Neither Hodson nor the summary makes an exception.

  - text: A side wins by taking all the other's pieces.
    basis: summarised
    quotes:
      - rules: The player who removes all of the opponent's pieces wins.
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: No source covers it. Passing hands nobody a win that the record does not give.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture
      or placement.
    basis: conjectured
    because: No source says how a deadlock ends. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
