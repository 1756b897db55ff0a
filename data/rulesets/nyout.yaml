format: 1
id: nyout
version: 1
name: Nyout
evidence: DLP.Evidence.1313
author: Tabularium (model-labelled)
source: >-
  Culin 1895: 66–77, as the Digital Ludeme Project summarises it in DLP.Evidence.1313.
caveat: >-
  The rules follow the Digital Ludeme Project's summary of Culin's account of 1895. The record has none of
  Culin's own words.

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
    basis: summarised
    quotes:
      - rules: {length: 96, hash: 140403c12d9c778a}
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
    basis: summarised
    quotes:
      - rules: {length: 40, hash: 37ff8853bfc59f65}
      - rules: {length: 19, hash: a8a8409655269d90}
    hand: $pieces

  - text: Three or four may also play. Here there are always two.
    basis: summarised
    quotes:
      - rules: {length: 27, hash: 8a10419d779a892d}
    played: no

  - text: >-
      Four sticks are thrown, each white on one side and black on the other. Count the white ones, and count
      five if there is none.
    basis: summarised
    quotes:
      - rules: {length: 165, hash: c2abefb26720e09e}
    lots: {kind: stick, count: 4}
    values: {0: 5}

  - text: Each stick is as likely to fall on one side as on the other.
    basis: conjectured
    because: The summary gives no odds. Real ones are a little uneven, and no two sets are alike.

  - text: Light throws first.
    basis: conjectured
    because: The summary does not say who begins, and someone must.
    first: light

  - text: After a 4 or a 5, the same player throws again.
    basis: summarised
    quotes:
      - rules: {length: 39, hash: 091a9c3fbe39d44a}
    again: 4 5

  - text: A player finishes throwing before moving anything.
    basis: summarised
    quotes:
      - rules: {length: 43, hash: d9b6ded41841944c}
    save: yes

  - text: Pieces come on just left of the top, and go anticlockwise round the ring to the top.
    basis: summarised
    quotes:
      - rules: {length: 122, hash: 57abffd47a579c83}
      - rules: {length: 30, hash: fe3b83df643c7b65}
    route: a1..a20

  - text: >-
      A piece that has stopped at the left or the bottom end of the cross may set out across it, to the other
      side. One that is only passing may not.
    basis: summarised
    quotes:
      - rules: {length: 210, hash: 61337a67f8e1f8b3}
    short-cut:
      - a5 =across b1 b2 z1 b3 b4 a15
      - a10 =up c1 c2 z1 c3 c4 a20

  - text: >-
      The summary allows that from any end of the cross, on the next turn. Here it is not done from the right
      or the top, where the cross would lead back, and a saved throw may do it in the same turn.
    basis: summarised
    quotes:
      - rules: {length: 126, hash: 92de818ea12b749f}
    played: no

  - text: A piece may land on its own side, and those that stand together may then move as one.
    basis: summarised
    quotes:
      - rules: {length: 85, hash: b636674cca62eaca}
    stack: yes
    carry: yes

  - text: Enemies that are landed on go back to the start.
    basis: summarised
    quotes:
      - rules: {length: 74, hash: dfbcbc7937a7f29b}
    hit: start

  - text: Sending an enemy back earns another throw.
    when: {reward: throw}
    basis: summarised
    quotes:
      - rules: {length: 69, hash: fd4c38e6b1591b4b}
    again-after: hit

  - text: The summary rewards a hit with another turn. Here a hit earns nothing.
    when: {reward: none}
    basis: summarised
    quotes:
      - rules: {length: 69, hash: fd4c38e6b1591b4b}
    played: no

  - text: Any throw that goes past the top bears a piece off.
    basis: summarised
    quotes:
      - rules: {length: 98, hash: fea99df98de2a0ec}
    bear-off: any

  - text: The first to bear off every piece wins.
    basis: summarised
    quotes:
      - rules: {length: 55, hash: 1832b15c8a1569f7}
    win: first-home
