format: 1
id: xii-scripta
version: 1
name: XII Scripta (Murray)
evidence: DLP.Evidence.1071
author: Tabularium (model-labelled)
source: >-
  Murray 1951: 30–31, by way of the Digital Ludeme Project's written rules. The work itself was not
  consulted.
caveat: >-
  No full rules of this game survive. The records give the board, the pieces and the dice, and hint at the
  route. The rest is mostly Murray's suggestion of 1951, reported by way of the Digital Ludeme Project.
  Murray's own work was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board has three rows of twelve places, divided down the middle.
    basis: summarised
    quotes:
      - content: {length: 51, hash: 4c39a1fd01ed745b}
    board:
      - columns: 0 1 2 3 4 5 7 8 9 10 11 12
      - rows: 0 2 4
      - holes: [a1..l1, a2..l2, a3..l3]

  - text: Each side has fifteen pieces, as in the set found at Qustul.
    basis: summarised
    quotes:
      - content: {length: 48, hash: d66a4a3a1950f624}
      - rules: {length: 17, hash: b9f593be6b70079c}
    hand: 15

  - text: They start off the board, and enter by the throws.
    basis: conjectured
    because: >-
      No record gives a starting position. In later games of tables, a piece that is off the board enters so.
    like: backgammon
    enter-at: count

  - text: >-
      Both sides go rightwards along the middle row, leftwards along the far row, and rightwards along the
      near one.
    basis: inferred
    because: >-
      This is Murray's route. A board from Ostia is lettered from A to E in this order, which the record takes
      to show the way. It does not say that both sides went the same way.
    quotes:
      - evidence: DLP.Evidence.1028
        content: {length: 78, hash: 75451765d71f4c13}
      - evidence: DLP.Evidence.1028
        rules: {length: 15, hash: 01cabf2c72ae0836}
    route: a2..l2 l3..a3 a1..l1

  - text: Three dice are thrown, as Isidore says of the game that he calls tabula.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.158
        content: {length: 29, hash: e60d2e173cddf373}
      - evidence: DLP.Evidence.158
        rules: {length: 19, hash: 1c2c587331ba8bc2}
    lots: {kind: die, count: 3}

  - text: Doubles and triples earn nothing more.
    basis: reported
    doubles: plain

  - text: Each die may move a piece by itself, or several may be added for one move. No die is split.
    basis: reported
    use: singly-or-added

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: Any number of one side's pieces may stand together.
    basis: reported
    stack: yes

  - text: A lone enemy that is landed on leaves the board.
    basis: reported
    hit: bar

  - text: Two or more pieces together cannot be landed on.
    basis: inferred
    because: Only single pieces are said to be hit.
    guard: {pile: 2}

  - text: A piece that was hit must enter again before any other moves.
    basis: reported
    only-from: bar

  - text: Once all of its pieces are in the near row, a side may bear them off.
    basis: reported
    home: a1..l1

  - text: A piece is borne off by an exact throw, or by a higher one if no piece stands behind it.
    basis: conjectured
    because: The written rules do not say which throws bear off.
    like: backgammon
    bear-off: hindmost

  - text: The first to bear off every piece wins.
    basis: reported
    win: first-home
