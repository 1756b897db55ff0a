format: 1
id: pachisi
version: 1
name: Pachisi
author: Tabularium (model-labelled)
source: >-
  Murray 1951: 135 and Wikipedia, by way of the Digital Ludeme Project's written rules. The work itself was
  not consulted.
caveat: >-
  The rules are reported by way of the Digital Ludeme Project, with the throws and other details from
  Parker's account of 1909, as it quotes that. The works themselves were not consulted.

sides:
  white: {piece: white piece}
  black: {piece: black piece, home: top}
  red: {piece: red piece, home: top}
  blue: {piece: blue piece, home: bottom}

clauses:
  - text: The board is a cross, whose arms are three squares wide and eight long.
    basis: conjectured
    because: The written rules take the usual board for granted.
    board:
      - squares: {at: i1..k8 i12..k19 a9..h11 l9..s11}

  - text: Four play in two teams, or two play with two sets of pieces each.
    basis: reported

  - text: Partners sit opposite.
    basis: conjectured
    because: The written rules do not give the seats. These are usual.
    partners: opposite

  - text: Each set has three pieces, which start off the board.
    basis: reported
    source: >-
      Parker 1909: 619–621, as DLP.Evidence.828 quotes it.
    hand: 3

  - text: White throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: white

  - text: >-
      Six cowries are thrown. Two, three or four mouths up count as they are. None counts 6, all six count
      12, one counts 10 and five count 25.
    basis: reported
    source: >-
      Parker 1909: 619–621, as DLP.Evidence.828 quotes it.
    lots: {kind: cowrie, count: 6}
    values: {0: 6, 1: 10, 5: 25, 6: 12}

  - text: A 10 or a 25 comes with a grace, which is an extra move of one square.
    basis: reported
    source: >-
      Parker 1909: 619–621, as DLP.Evidence.828 quotes it.
    grace: 10 25

  - text: Each cowrie is as likely to fall on one side as on the other.
    basis: conjectured
    because: The rules as reported give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: After a 6, a 10, a 12 or a 25 the same player throws again. No throw is shared among pieces.
    basis: reported
    source: >-
      Parker 1909: 619–621, as DLP.Evidence.828 quotes it.
    again: 6 10 12 25

  - text: A player finishes throwing before moving anything.
    basis: reported
    source: The Digital Ludeme Project's summary in DLP.Evidence.828.
    save: yes

  - text: A third 10 or 25 in a row cancels all three. That rule is not played here.
    basis: reported
    source: >-
      Parker 1909: 619–621, as DLP.Evidence.828 quotes it.

  - text: The grace must be used to enter a piece, where one can enter.
    basis: reported
    source: >-
      Parker 1909: 619–621, as DLP.Evidence.828 quotes it.
    first-from: start

  - text: Nothing else enters a piece.
    basis: reported
    source: >-
      Parker 1909: 619–621, as DLP.Evidence.828 quotes it.
    enter-with: grace

  - text: >-
      A piece goes out along the middle of its own arm, round the edge of the whole board, and home by the
      middle of its arm again.
    basis: reported
    source: The Digital Ludeme Project's written rules, and its summary in DLP.Evidence.828.

  - text: It goes round anticlockwise.
    basis: conjectured
    because: The written rules give no direction. This one is usual.
    route:
      white: j8..j1 k1..k8 l9..s9 s10 s11..l11 k12..k19 j19 i19..i12 h11..a11 a10 a9..h9 i8..i1 =home j1..j8
      black: l10..s10 s11..l11 k12..k19 j19 i19..i12 h11..a11 a10 a9..h9 i8..i1 j1 k1..k8 l9..s9 =home s10..l10
      red: j12..j19 i19..i12 h11..a11 a10 a9..h9 i8..i1 j1 k1..k8 l9..s9 s10 s11..l11 k12..k19 =home j19..j12
      blue: h10..a10 a9..h9 i8..i1 j1 k1..k8 l9..s9 s10 s11..l11 k12..k19 j19 i19..i12 h11..a11 =home a10..h10

  - text: A side's pieces may stand together, and with its partner's.
    basis: conjectured
    because: The written rules do not forbid it.
    stack: yes

  - text: Enemies that are landed on go back to the start.
    basis: reported
    hit: start

  - text: >-
      Pieces on a marked square cannot be landed on. In each arm these are the fifth from the centre in the
      outer rows, and the fourth in the middle row.
    basis: reported
    source: >-
      Parker 1909: 619–621, as DLP.Evidence.828 quotes it.
    safe: i4 k4 j5 p9 p11 o10 k16 i16 j15 d11 d9 e10

  - text: A piece is borne off by an exact throw.
    basis: reported
    bear-off: exact

  - text: The first team to bear off all its pieces wins.
    basis: reported
    win: first-home
