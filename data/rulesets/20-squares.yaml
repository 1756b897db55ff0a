format: 1
id: 20-squares
version: 1
name: 20 Squares (Finkel)
evidence: DLP.Evidence.842
author: Tabularium (model-labelled)
source: Finkel 2007, by way of the Digital Ludeme Project's written rules. The work itself was not consulted.
caveat: >-
  This is Finkel's modern reconstruction of 2007, for the game in Seleucid times. Most boards are far older.
  The record of the Seleucid tablet has none of its words, only a modern summary, which may owe much to
  Finkel. His own work was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  rosettes:
    question: Does a rosette in the middle row give another throw?
    values:
      corners: The written rules give the throw only to the rosettes in the corners.
      all: They do not deny it to the others, and the playable version gives it to every rosette.
  bone:
    question: Does the sheep's bone fall evenly?
    values:
      uneven: A real one seldom lands on its narrow sides.
      even: The playable version treats it as a fair die.
  bonus:
    question: What does the ox's yes do?
    values:
      instead: The written rules raise the throw to 5, 6, 7 or 10.
      added: The playable version adds those numbers to the throw, against its own written rules.

readings:
  dlp-playable:
    name: As the Digital Ludeme Project's playable version has it
    options: {rosettes: all, bone: even, bonus: added}

clauses:
  - text: The board is a block of twelve squares, whose middle row runs on for eight more.
    basis: summarised
    quotes:
      - rules: {length: 86, hash: 6b3ab1ef9e94dc5d}
    board:
      - squares: {at: a1..d3 e2..l2}

  - text: Each side has seven pieces, which start off the board.
    basis: inferred
    because: >-
      The summary counts seven, and starts each side from a single corner. A piece that is hit enters again
      from off the board.
    quotes:
      - rules: {length: 21, hash: c35c10eb16f35f90}
      - rules: {length: 42, hash: 279c298404a20ba9}
      - rules: {length: 34, hash: b50240174bfa14f0}
    hand: 7

  - text: Two knucklebones are thrown. A sheep's gives the number, and an ox's can raise it.
    basis: summarised
    quotes:
      - rules: {length: 125, hash: 450ba7a5429c1f34}

  - text: >-
      The sheep's bone gives 1 to 4, and the ox's says yes, shown here as 1, or no. After a no, one piece
      enters or moves by the sheep's number.
    basis: reported
    use: added

  - text: >-
      The sheep's bone lands on each narrow side, for 1 or 4, once in ten throws. The ox's says yes half of
      the time.
    when: {bone: uneven}
    basis: conjectured
    because: >-
      A knucklebone has two broad sides and two narrow ones. The rules as reported give neither the odds nor
      which side is which.
    lots:
      - {kind: knucklebone, faces: 1 2 3 4, odds: 1 4 4 1}
      - {kind: knucklebone, faces: 0 1, odds: 1 1}

  - text: The sheep's four numbers are equally likely, and so are yes and no.
    when: {bone: even}
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    lots:
      - {kind: knucklebone, faces: 1 2 3 4, odds: 1 1 1 1}
      - {kind: knucklebone, faces: 0 1, odds: 1 1}

  - text: A yes turns 1, 2, 3 and 4 into 5, 6, 7 and 10.
    when: {bonus: instead}
    basis: reported
    values: {1 1: 5, 2 1: 6, 3 1: 7, 4 1: 10}

  - text: A yes adds 5, 6, 7 or 10 to a throw of 1, 2, 3 or 4.
    when: {bonus: added}
    basis: reported
    source: The Digital Ludeme Project's playable version, against its own written rules.
    values: {1 1: 6, 2 1: 8, 3 1: 10, 4 1: 14}

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: A side goes along its own row of the block, and then down the whole middle row, which both use.
    basis: summarised
    quotes:
      - rules: {length: 191, hash: 4704a4f7caf1ff98}
    route:
      light: d1..a1 a2..l2
      dark: d3..a3 a2..l2

  - text: A piece may not land on its own side.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    stack: no

  - text: An enemy that is landed on leaves the board, to enter again later.
    basis: summarised
    quotes:
      - rules: {length: 115, hash: 6bdf5e9bbd5673d5}
    hit: start

  - text: The rosettes of the middle row are on squares 8, 12 and 16 of the track.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.844
        content: {length: 23, hash: f87e3aad9d5243e3}
      - evidence: DLP.Evidence.844
        rules: {length: 29, hash: abbfff501ea4f9f3}
    zones: {middle: d2 h2 l2}

  - text: A piece on a rosette of the middle row, drawn here as a cross, cannot be hit.
    basis: summarised
    quotes:
      - rules: {length: 97, hash: 68b8ad97ebb23db0}
    safe: middle

  - text: An enemy cannot share that square either.
    basis: reported

  - text: Landing on a rosette in a corner earns another throw.
    when: {rosettes: corners}
    basis: summarised
    quotes:
      - rules: {length: 66, hash: 5093601127bf5908}
    again-on: a1 a3

  - text: Landing on any rosette earns another throw.
    when: {rosettes: all}
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    again-on: a1 a3 middle

  - text: A piece is borne off by an exact throw, one more than the squares that it has left.
    basis: summarised
    quotes:
      - rules: {length: 65, hash: 32f050c7a22c4885}
    bear-off: exact

  - text: The first to bear off all seven pieces wins.
    basis: summarised
    quotes:
      - rules: {length: 58, hash: d2dc91963c9f204b}
    win: first-home
