format: 1
id: tic-tac-toe
version: 1
name: Tic-Tac-Toe
evidence: DLP.Evidence.840
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 40."
caveat: >-
  The record is a novel's mention of a game on a slate, with no rules. Beard says only that it is probably noughts and
  crosses.

sides:
  crosses: {piece: cross, pieces: crosses}
  noughts: {piece: nought}

clauses:
  - text: The board is three squares by three.
    basis: reported
    board:
      - squares: {rows: 3 3 3}

  - text: One player has crosses and the other noughts. By turns, each marks an empty square, and a mark never moves.
    basis: reported
    hand: {crosses: 5, noughts: 4}

  - text: Crosses begin.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: crosses

  - text: Three of a kind in a row win.
    basis: inferred
    because: The record has these words only as part of the game's name. The written rules make such a row the aim.
    quotes:
      - rules: {length: 11, hash: 3b9c2126059e96cd}
    win: line

  - text: A row may run across, down or from corner to corner.
    basis: conjectured
    because: The written rules name no directions. These are the ones in use today.
    line: 3

  - text: A full board with no row is a draw.
    basis: inferred
    because: Nobody has won, and no mark can be made.
    blocked: draws
