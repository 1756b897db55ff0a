format: 1
id: nyout
version: 1
name: Nyout
author: Tabularium (model-labelled)
source: >-
  Culin 1895: 66–70 and Murray 1951: 142, by way of the Digital Ludeme Project's written rules. The work
  itself was not consulted.
caveat: >-
  The rules are reported by way of the Digital Ludeme Project, and the works that it cites were not
  consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  pieces:
    question: How many pieces has each player?
    values:
      4: The written rules allow four.
      1: They allow one too.
  reward:
    question: Does a hit earn another throw?
    values:
      none: The Digital Ludeme Project's written rules of 2023 mention none.
      throw: Its summary in DLP.Evidence.1313 gives the player another turn.

clauses:
  - text: The board is a ring of twenty places, with a cross of nine more inside it.
    basis: reported
    board:
      - points: {a1: [-0.927, 2.853], a2: [-1.763, 2.427], a3: [-2.427, 1.763], a4: [-2.853, 0.927]}
      - points: {a5: [-3, 0], a6: [-2.853, -0.927], a7: [-2.427, -1.763], a8: [-1.763, -2.427]}
      - points: {a9: [-0.927, -2.853], a10: [0, -3], a11: [0.927, -2.853], a12: [1.763, -2.427]}
      - points: {a13: [2.427, -1.763], a14: [2.853, -0.927], a15: [3, 0], a16: [2.853, 0.927]}
      - points: {a17: [2.427, 1.763], a18: [1.763, 2.427], a19: [0.927, 2.853], a20: [0, 3]}
      - points: {b1: [-2, 0], b2: [-1, 0], z1: [0, 0], b3: [1, 0], b4: [2, 0]}
      - points: {c1: [0, -2], c2: [0, -1], c3: [0, 1], c4: [0, 2]}
      - lines: [a5 a15, a10 a20]
      - curves: [a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a1]

  - text: Each of the two players has $pieces to bring round, starting off the board.
    basis: reported
    hand: $pieces

  - text: >-
      Four sticks are thrown, each white on one side and black on the other. Count the white ones, and count
      five if there is none.
    basis: reported
    lots: {kind: stick, count: 4}
    values: {0: 5}

  - text: Each stick is as likely to fall on one side as on the other.
    basis: conjectured
    because: The rules as reported give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: After a 4 or a 5, the same player throws again.
    basis: reported
    again: 4 5

  - text: A player finishes throwing before moving anything.
    basis: reported
    save: yes

  - text: Pieces come on just left of the top, and go anticlockwise round the ring to the top.
    basis: reported
    route: a1..a20

  - text: >-
      A piece that has stopped at an end of the cross may set out across it, to the other side. One that is
      only passing may not.
    basis: reported

  - text: That is done from the left and from the bottom.
    basis: inferred
    because: From the other two ends, the cross would lead back.
    short-cut:
      - a5 =across b1 b2 z1 b3 b4 a15
      - a10 =up c1 c2 z1 c3 c4 a20

  - text: A piece may land on its own side, and those that stand together may then move as one.
    basis: reported
    stack: yes
    carry: yes

  - text: Enemies that are landed on go back to the start.
    basis: reported
    hit: start

  - text: Sending an enemy back earns another throw.
    when: {reward: throw}
    basis: reported
    source: The Digital Ludeme Project's summary in DLP.Evidence.1313.
    again-after: hit

  - text: Any throw that goes past the top bears a piece off.
    basis: reported
    bear-off: any

  - text: The first to bear off every piece wins.
    basis: reported
    win: first-home
