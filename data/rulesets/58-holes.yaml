format: 1
id: 58-holes
version: 1
name: 58 Holes (Carnarvon and Carter)
evidence: DLP.Evidence.573
author: Tabularium (model-labelled)
source: >-
  Carnarvon and Carter 1912, by way of the Digital Ludeme Project's written rules. The work itself was not
  consulted.
caveat: >-
  No rules of this game survive, and the records describe only boards. This is Carnarvon and Carter's
  suggestion of 1912. It is reported by way of the Digital Ludeme Project, and their own work was not
  consulted.

sides:
  light: {piece: light peg}
  dark: {piece: dark peg}

clauses:
  - text: >-
      Each side has 29 holes: ten down the middle of the board, and nineteen up its edge and round the top.
      Hole 30 belongs to both.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    board:
      - points: {a1: [9, 27], a10: [9, 0], a11: [3, 0], a25: [3, 28], a26: [4, 30], a27: [6, 31], a29: [10, 33]}
      - points: {b1: [15, 27], b10: [15, 0], b11: [21, 0], b25: [21, 28], b26: [20, 30], b27: [18, 31], b29: [14, 33]}
      - points: {c1: [12, 33]}

  - text: That makes 59 holes, in two rows side by side and a curve that runs round them.
    basis: summarised
    quotes:
      - rules: {length: 53, hash: 93b457b333190041}
    board:
      - holes: [a1..a29, b1..b29, c1]

  - text: Each side has five pegs, which start off the board.
    basis: reported
    hand: 5

  - text: One side has the left track to itself, and the other the right.
    basis: reported
    route:
      light: a1..a29 c1
      dark: b1..b29 c1
    hit: none

  - text: >-
      Four sticks are thrown. One peg enters or moves by the number that show their light side, and a throw
      of none is lost.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    lots: {kind: stick, count: 4}

  - text: Each stick is as likely to fall on one side as on the other.
    basis: conjectured
    because: The rules as reported give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: A hole takes one peg.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    stack: no

  - text: Hole 20 is joined to hole 6, and hole 10 to hole 8.
    basis: summarised
    quotes:
      - rules: {length: 31, hash: 9293a235f25cb166}

  - text: A peg that lands on a hole with a line to an earlier one goes back along it. No line leads forward.
    basis: reported
    send: {a10: a8, a20: a6, b10: b8, b20: b6}

  - text: It stays where it is if the earlier hole is taken.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.

  - text: Holes 15, 25 and 30 bear marks.
    basis: summarised
    quotes:
      - rules: {length: 20, hash: 4c8dc3e55d2e81a1}

  - text: Landing on hole 15 or 25 earns another throw.
    basis: reported
    again-on: a15 a25 b15 b25

  - text: Hole 30 is reached by an exact throw, and the peg then leaves the board.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    send: {c1: off}

  - text: The first to bring all five pegs to hole 30 wins.
    basis: reported
    win: first-home
