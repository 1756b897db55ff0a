format: 1
id: pente-grammai-knock-off
version: 1
name: Pente Grammai (Locus Ludi, knock-off)
game: pente-grammai
author: Tabularium (model-labelled)
source: >-
  The Locus Ludi project's rules, after Schädler 2009, by way of the Digital Ludeme Project's written rules.
  The work itself was not consulted.
caveat: >-
  No full rules of this game survive. This is the fighting one of the Locus Ludi project's two modern
  reconstructions. It is reported by way of the Digital Ludeme Project, and their own work was not
  consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  overshoot:
    question: What if a throw would take a piece past its goal?
    values:
      round: The written rules have the pieces move round the board.
      waits: They ask for an exact throw, and mention no second lap.

clauses:
  - text: >-
      The board is five lines side by side, with a place at each end of each. The middle one is the sacred
      line.
    basis: reported
    source: The Digital Ludeme Project's written rules, and its records of the boards.
    board:
      - rows: 0 3
      - lines: [a1 a2, b1 b2, c1 c2, d1 d2, e1 e2]

  - text: Each side has five pieces, which start off the board.
    basis: reported
    hand: 5

  - text: One die is thrown, and one piece enters or moves that far.
    basis: reported
    lots: {kind: die}

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: Pieces go anticlockwise.
    basis: reported

  - text: A side counts from the left of its own edge. A piece that passes its goal goes round again.
    when: {overshoot: round}
    basis: conjectured
    because: The written rules have the pieces go round the board, and do not say where they enter.
    route:
      light: a1..e1 e2..a2 round
      dark: e2..a2 a1..e1 round

  - text: A side counts from the left of its own edge. No piece may pass its goal.
    when: {overshoot: waits}
    basis: conjectured
    because: The written rules ask for an exact throw, and do not say where pieces enter.
    route:
      light: a1..e1 e2..c2
      dark: e2..a2 a1..c1

  - text: Where a waiting piece can enter, it must.
    basis: reported
    first-from: start

  - text: The sacred line holds any number of pieces, of both sides, and none is hit there.
    basis: reported
    share: c1 c2

  - text: Every other place holds one piece.
    basis: reported
    stack: no

  - text: An enemy that is landed on leaves the board, and must enter again.
    basis: reported
    hit: start

  - text: A side's goal is the far end of the sacred line, which a piece reaches by an exact throw.
    basis: reported
    finish: {light: c2, dark: c1}

  - text: A piece that has reached its goal stays there.
    basis: conjectured
    because: The written rules speak of gathering the pieces, and not of one being forced to leave.

  - text: The first with all five pieces on its goal wins.
    basis: reported
    win: first-home
