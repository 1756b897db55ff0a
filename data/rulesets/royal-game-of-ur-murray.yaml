format: 1
id: royal-game-of-ur-murray
version: 1
name: Royal Game of Ur (Murray)
game: royal-game-of-ur
evidence: DLP.Evidence.558
author: Tabularium (model-labelled)
source: >-
  Murray 1951: 20–21, by way of the Digital Ludeme Project's written rules. The work itself was not
  consulted.
caveat: >-
  No rules survive from Ur, and the records describe only boards. This is Murray's suggestion of 1951, one
  of two rivals here. It is reported by way of the Digital Ludeme Project, and Murray's own work was not
  consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  dice:
    question: How many dice are thrown?
    values:
      three: The written rules say three.
      four: The playable version throws four, against its own written rules.

readings:
  dlp-playable:
    name: As the Digital Ludeme Project's playable version has it
    options: {dice: four}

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

  - text: Three dice in the shape of pyramids are thrown.
    when: {dice: three}
    basis: reported
    lots: {kind: pyramid, count: 3}

  - text: >-
      Each has two marked tips of four. One piece enters or moves by the number of marked tips that point
      up, and by four if none does.
    when: {dice: three}
    basis: conjectured
    because: >-
      The written rules give no values. In reconstructions of Senet too, a throw with nothing to count is
      worth the most.
    like: senet-kendall
    values: {0: 4}

  - text: >-
      Four pyramids are thrown. One piece enters or moves by the number of marked tips that point up, and a
      throw of none is lost.
    when: {dice: four}
    basis: reported
    source: The Digital Ludeme Project's playable version, against its own written rules.
    lots: {kind: pyramid, count: 4}

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: >-
      A side goes along its own row of the large block, down the middle row, round the small block, and then
      home by the way that it came.
    basis: reported
    route:
      light: d1..a1 a2..g2 g1 h1..h3 g3 =back g2..a2 a1..d1
      dark: d3..a3 a2..g2 g3 h3..h1 g1 =back g2..a2 a3..d3

  - text: A piece may not land on its own side.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    stack: no

  - text: An enemy that is landed on leaves the board, and must enter again. The rosettes do nothing.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    hit: start

  - text: A piece is borne off by an exact throw.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    bear-off: exact

  - text: The first to bear off all seven pieces wins.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    win: first-home
