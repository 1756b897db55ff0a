format: 1
id: xii-scripta
version: 1
name: XII Scripta (Murray)
author: Tabularium (model-labelled)
source: >-
  Murray 1951: 30–31, by way of the Digital Ludeme Project's written rules. The work itself was not
  consulted.
caveat: >-
  No full rules of this game survive. This is Murray's suggestion of 1951. It is reported by way of the
  Digital Ludeme Project, and Murray's own work was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board has three rows of twelve places, with a gap down the middle.
    basis: reported
    source: The Digital Ludeme Project's records of the boards.
    board:
      - columns: 0 1 2 3 4 5 7 8 9 10 11 12
      - rows: 0 2 4
      - holes: [a1..l1, a2..l2, a3..l3]

  - text: Each side has fifteen pieces, which start off the board and enter by the throws.
    basis: conjectured
    because: The written rules give no number. Later games of tables have fifteen.
    like: backgammon
    hand: 15

  - text: >-
      Both sides go rightwards along the middle row, leftwards along the far row, and rightwards along the
      near one.
    basis: reported
    route: a2..l2 l3..a3 a1..l1

  - text: Three dice are thrown. Doubles and triples earn nothing more.
    basis: reported
    lots: {kind: die, count: 3}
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
