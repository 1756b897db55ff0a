format: 1
id: royal-game-of-ur-finkel
version: 1
name: Royal Game of Ur (Finkel)
game: royal-game-of-ur
evidence: DLP.Evidence.558
author: Tabularium (model-labelled)
source: >-
  Finkel 2007: 16–31, by way of the Digital Ludeme Project's written rules. The work itself was not
  consulted.
caveat: >-
  No rules survive from Ur, and the records describe only boards. This is Finkel's modern reconstruction of
  2007, one of two rivals here. It is reported by way of the Digital Ludeme Project, and Finkel's own work
  was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  rosettes:
    question: Does a rosette in the middle row give another throw?
    values:
      corners: The written rules give the throw only to the rosettes in the corners.
      all: They do not deny it to the others, and the playable version gives it to every rosette.

readings:
  dlp-playable:
    name: As the Digital Ludeme Project's playable version has it
    options: {rosettes: all}

clauses:
  - text: The board is a block of twelve squares and a block of six, joined by a bridge of two.
    basis: summarised
    quotes:
      - rules: {length: 78, hash: 53bb21f4f08aa542}
    board:
      - squares: {at: a1..d3 e2 f2 g1..h3}

  - text: Each side has seven pieces, which start off the board.
    basis: reported
    hand: 7

  - text: >-
      Four pyramids are thrown, each marked on two of its four tips. One piece enters or moves by the number
      of marked tips that point up, and a throw of none is lost.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    lots: {kind: pyramid, count: 4}

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: >-
      A side goes along its own row of the large block, down the whole middle row, which both use, and then
      back along its own row of the small block.
    basis: reported
    route:
      light: d1..a1 a2..h2 h1 g1
      dark: d3..a3 a2..h2 h3 g3

  - text: A piece may not land on its own side.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    stack: no

  - text: An enemy that is landed on leaves the board, and must enter again.
    basis: reported
    hit: start

  - text: Among the marked squares are a1, a3 and d2.
    basis: inferred
    because: >-
      A board from Ur has marks on squares 4 and 8, which fall there if counted along the route. Its record
      also lists a square 16, which this route of fourteen does not have.
    quotes:
      - rules: {length: 27, hash: dc7df46491e547f3}

  - text: A piece on the rosette in the middle row, drawn here as a cross, cannot be landed on.
    basis: reported
    safe: d2

  - text: Landing on one of the four outer rosettes earns another throw.
    when: {rosettes: corners}
    basis: reported
    again-on: a1 a3 g1 g3

  - text: Landing on any of the five rosettes earns another throw.
    when: {rosettes: all}
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    again-on: a1 a3 g1 g3 d2

  - text: A piece is borne off by an exact throw, one more than the squares that it has left.
    basis: reported
    bear-off: exact

  - text: The first to bear off all seven pieces wins.
    basis: reported
    win: first-home
