format: 1
id: senet-piccione
version: 1
name: Senet (Piccione)
game: senet
evidence: DLP.Evidence.2
author: Tabularium (model-labelled)
source: >-
  Piccione 1977, the rules of King Tut's Game, by way of the Digital Ludeme Project's written rules. The
  work itself was not consulted.
caveat: >-
  Nobody knows the rules of Senet. This is Piccione's modern reconstruction of 1977, one of several rivals.
  The records give the equipment and a few hints, as modern scholars read them. The rest is reported by way
  of the Digital Ludeme Project, and Piccione's own reconstruction was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board has three rows of ten squares.
    basis: summarised
    quotes:
      - content: {length: 12, hash: 2e3c444934640e29}
    board:
      - squares: {rows: 10 10 10}

  - text: >-
      Both sides follow one track: along the top row, back along the middle one, and along the bottom row.
      So square 1 is a3, square 15 is f2, and squares 26 to 30 are f1 to j1.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    route: a3..j3 j2..a2 a1..j1

  - text: The aim is to get beyond square 30.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.96
        rules: {length: 26, hash: e577093416d9d885}

  - text: Each side has five pieces, which start off the board.
    basis: reported
    hand: 5

  - text: A tomb painting gives each side seven pieces. Here each has five.
    basis: summarised
    quotes:
      - content: {length: 16, hash: f7823a5e4b991007}
    played: no

  - text: Four sticks are thrown.
    basis: summarised
    quotes:
      - content: {length: 14, hash: 8832b02c1dce1d09}
    lots: {kind: stick, count: 4}

  - text: Count the sticks that show their flat side, and count five if none does.
    basis: reported
    values: {0: 5}

  - text: Each stick is as likely to fall on one side as on the other.
    basis: conjectured
    because: The rules as reported give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: After a 5, the same player throws again.
    basis: reported
    again: 5

  - text: A throw of 1 may be used to enter a piece on square 1.
    basis: reported
    enter-with: 1
    optional: start

  - text: Entering earns another throw, of which the new piece must take at least one step.
    basis: reported
    again-after: entering
    move-on: a3

  - text: >-
      A player may divide a throw among several pieces, but no share of one enters a piece. A player who has
      no move loses the rest of the turn.
    basis: reported
    use: divided

  - text: A piece may not land on its own side.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.81
        rules: {length: 33, hash: 9a0c684ab4271eab}
    stack: no

  - text: Nor may it land on an enemy.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.81
        rules: {length: 33, hash: 9a0c684ab4271eab}
    hit: none

  - text: Some tomb captions are read to mean that a piece captures by passing. Here passing takes nothing.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.71
        rules: {length: 23, hash: 79759c365a418016}
      - evidence: DLP.Evidence.88
        rules: {length: 22, hash: f7961aebe5c59e07}
    played: no

  - text: >-
      A throw that cannot be played forward is played backward, all of it. No piece goes back from squares
      28 to 30, and one that is forced back from square 1 must enter again.
    basis: reported
    backward: {hits: no, not-from: h1..j1, leaves-from: a3}

  - text: Landing on square 15 or 26 earns another throw, once the present one is used up.
    basis: reported
    again-on: f2 f1

  - text: A piece that lands on square 27 leaves the board, and must enter again.
    basis: reported
    send: {g1: start}

  - text: A piece is borne off by an exact throw.
    basis: reported
    bear-off: exact

  - text: The first to bear off all five pieces wins.
    basis: reported
    win: first-home
