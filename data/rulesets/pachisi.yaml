format: 1
id: pachisi
version: 1
name: Pachisi
evidence: DLP.Evidence.828
author: Tabularium (model-labelled)
source: >-
  Murray 1951: 135 and Wikipedia, by way of the Digital Ludeme Project's written rules. The works themselves
  were not consulted.
caveat: >-
  This joins two accounts that differ in places: Parker's from Sri Lanka (1909) and Herklots's from the Deccan
  (1832). Neither has teams, which come from the Digital Ludeme Project's written rules.

sides:
  white: {piece: white piece}
  black: {piece: black piece, home: top}
  red: {piece: red piece, home: top}
  blue: {piece: blue piece, home: bottom}

clauses:
  - text: The board is a cross, whose arms are three squares wide and eight long.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.827
        content: {length: 87, hash: 129c4b7e659a8689}
      - evidence: DLP.Evidence.827
        content: {length: 90, hash: a30699d12d73ee97}
    board:
      - squares: {at: i1..k8 i12..k19 a9..h11 l9..s11}

  - text: Four play in two teams, and partners sit opposite.
    basis: conjectured
    because: >-
      The Digital Ludeme Project's written rules have two teams, but give no seats. These are usual, and
      Herklots pairs opposite arms when two play.
    quotes:
      - evidence: DLP.Evidence.827
        content: {length: 66, hash: bf7e43fed7f51feb}
    partners: opposite

  - text: >-
      Parker also lets two or three play, and two take six pieces each. Here there are always four sets, each
      with its own turn.
    basis: attested
    quotes:
      - content: {length: 36, hash: 901572207a5c2493}
      - content: {length: 44, hash: c004c15c730faa18}
    played: no

  - text: Each set has three pieces, which start off the board.
    basis: attested
    quotes:
      - content: {length: 47, hash: 01703bc704927e67}
      - content: {length: 51, hash: a974f9a2bc9568a7}
    hand: 3

  - text: Herklots gives each player four pieces. Here each has Parker's three.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.827
        content: {length: 59, hash: 6547b8b9b329326c}
    played: no

  - text: White throws first.
    basis: conjectured
    because: The records do not say who begins, and someone must.
    first: white

  - text: >-
      Six cowries are thrown. Two, three or four mouths up count as they are. None counts 6, all six count
      12, one counts 10 and five count 25.
    basis: attested
    quotes:
      - content: {length: 29, hash: b142c55253a4507b}
      - content: {length: 229, hash: 23ec6e8f8a8e6f79}
    lots: {kind: cowrie, count: 6}
    values: {0: 6, 1: 10, 5: 25, 6: 12}

  - text: A 10 or a 25 comes with a grace, which is an extra move of one square.
    basis: attested
    quotes:
      - content: {length: 140, hash: 90319d082cfc05d0}
      - content: {length: 28, hash: b4638feb9be86da7}
    grace: 10 25

  - text: >-
      Herklots also allows seven cowries, and gives the grace with a 25 or a 30, not with a 10. Here Parker is
      followed.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.827
        content: {length: 27, hash: a995b25f51005db1}
      - evidence: DLP.Evidence.827
        content: {length: 39, hash: 1ddc6febd53f0c81}
    played: no

  - text: Each cowrie is as likely to fall on one side as on the other.
    basis: conjectured
    because: The records give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: After a 6, a 10, a 12 or a 25 the same player throws again.
    basis: attested
    quotes:
      - content: {length: 46, hash: bdfa1dc51fd0a398}
      - content: {length: 48, hash: 3f19b57916be7a3b}
    again: 6 10 12 25

  - text: Apart from its grace, no throw is shared among pieces.
    basis: attested
    quotes:
      - content: {length: 103, hash: 312b44e1dfb447da}
    use: added

  - text: A player finishes throwing before moving anything.
    basis: summarised
    quotes:
      - rules: {length: 53, hash: 70c0c252ceb9c7b0}
    save: yes

  - text: >-
      Parker has a third 10 or 25 in a row cancel all three. Herklots discounts any number that falls three
      times running. Here those throws count.
    basis: attested
    quotes:
      - content: {length: 117, hash: 0767f8da8e2a6cfa}
      - evidence: DLP.Evidence.827
        content: {length: 57, hash: 965f81216ade4e4a}
    played: no

  - text: The grace must be used to enter a piece, where one can enter.
    basis: attested
    quotes:
      - content: {length: 114, hash: c37b82b05ea4538c}
    first-from: start

  - text: Nothing else enters a piece.
    basis: attested
    quotes:
      - content: {length: 51, hash: a974f9a2bc9568a7}
      - content: {length: 106, hash: ed025605cce2f2c4}
    enter-with: grace

  - text: >-
      A piece goes out along the middle of its own arm, anticlockwise round the edge of the whole board, and
      home by the middle of its arm again.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.827
        content: {length: 301, hash: 6503d174b4a0dcb0}
      - content: {length: 57, hash: 402b17c611bd1b97}
    route:
      white: j8..j1 k1..k8 l9..s9 s10 s11..l11 k12..k19 j19 i19..i12 h11..a11 a10 a9..h9 i8..i1 =home j1..j8
      black: l10..s10 s11..l11 k12..k19 j19 i19..i12 h11..a11 a10 a9..h9 i8..i1 j1 k1..k8 l9..s9 =home s10..l10
      red: j12..j19 i19..i12 h11..a11 a10 a9..h9 i8..i1 j1 k1..k8 l9..s9 s10 s11..l11 k12..k19 =home j19..j12
      blue: h10..a10 a9..h9 i8..i1 j1 k1..k8 l9..s9 s10 s11..l11 k12..k19 j19 i19..i12 h11..a11 =home a10..h10

  - text: A side's pieces may stand together, and with its partner's.
    basis: conjectured
    because: The records do not forbid it.
    stack: yes

  - text: Enemies that are landed on go back to the start.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.827
        content: {length: 135, hash: 1f0c796d048394f9}
    hit: start

  - text: >-
      Pieces on a marked square cannot be landed on. In each arm these are the fifth from the centre in the
      outer rows, and the fourth in the middle row.
    basis: attested
    quotes:
      - content: {length: 154, hash: e5d33c59cb249e57}
      - evidence: DLP.Evidence.827
        content: {length: 132, hash: 27763eff2899feb0}
    safe: i4 k4 j5 p9 p11 o10 k16 i16 j15 d11 d9 e10

  - text: A piece is borne off by an exact throw.
    basis: attested
    quotes:
      - content: {length: 61, hash: c313a02b44e49d9d}
      - evidence: DLP.Evidence.827
        content: {length: 55, hash: 3ead664d015dba3f}
    bear-off: exact

  - text: The first team to bear off all its pieces wins.
    basis: reported
    win: first-home

  - text: Herklots has play go on until three players are out. Here it ends when one team is.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.827
        content: {length: 43, hash: f97031aa45ce5f61}
    played: no
