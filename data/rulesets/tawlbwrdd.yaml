format: 1
id: tawlbwrdd
version: 1
name: Tawlbwrdd (Cyningstan)
evidence: DLP.Evidence.832
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites the Cyningstan website and Murray 1951, pages 62-63.
caveat: >-
  A modern completion, which the Digital Ludeme Project credits to the Cyningstan website and classes as suggested. Robert ap Ifan's
  account of 1587, quoted here in English from Murray, gives the numbers and the capture. It does not say how a piece moves, and
  has a gap just where it says how the king wins. Murray counts 11 by 11 squares in the manuscript's drawing, but a catalogue of
  1899, quoted in the same record, counts 10 by 11.

sides:
  attackers: {piece: attacker}
  defenders: {name: King's men, piece: king's man, pieces: king's men}

options:
  layout:
    question: How do the king's twelve men stand?
    values:
      cross: Three in line on each side of him, as in Ludii. The written rules give no squares.
      diamond: Robert ap Ifan puts them in the places next to him, and these are the nearest twelve.

readings:
  source:
    name: Closest to Robert ap Ifan
    options: {layout: diamond}

clauses:
  - text: The board has eleven squares by eleven.
    basis: summarised
    quotes:
      - content: {length: 20, hash: 67c37ac152a21b15}
    board:
      - squares: {at: a1..k11}

  - text: One side is a king, the brenin, with twelve men. Twenty-four attackers are out to capture him.
    basis: attested
    quotes:
      - content: {length: 93, hash: facaa6459f592b5b}
    side: defenders
    kinds:
      man: {symbol: plain, piece: king's man, pieces: king's men}
      king: king

  - text: The king starts in the middle, with three men in line on each side of him.
    when: {layout: cross}
    basis: conjectured
    because: Robert ap Ifan puts the king in the middle and his men near him. The exact squares are Ludii's.
    setup: {defenders: c6 d6 e6 g6 h6 i6 f3 f4 f5 f7 f8 f9 f6=king}

  - text: The king starts in the middle, with his men on the twelve nearest squares.
    when: {layout: diamond}
    basis: inferred
    because: Only eight squares touch the king's, so four of his men must stand one square farther out.
    quotes:
      - content: {length: 43, hash: 5e53a780a273132e}
    setup: {defenders: d6 e5 e6 e7 f4 f5 f7 f8 g5 g6 g7 h6 f6=king}

  - text: Six attackers start at the middle of each edge, five along it and one in front.
    basis: inferred
    because: Robert ap Ifan gives six to each edge, in words that are hard to follow. The exact squares are Ludii's.
    quotes:
      - content: {length: 59, hash: 2a52111fb3261c09}
    setup: {attackers: a4..a8 b6 k4..k8 j6 d1..h1 f2 d11..h11 f10}

  - text: The attackers begin.
    basis: reported
    first: attackers

  - text: Any piece slides along a row or column, as far as the way is clear. The written rules close no square to it.
    basis: reported
    slide: orthogonal

  - text: A man of either side who is caught between two enemies is dead, and leaves the board.
    basis: attested
    quotes:
      - content: {length: 137, hash: 5d3fbc47b6f5b737}
    capture: custodial

  - text: One move can catch men in two or three directions, but never a row of men together.
    basis: reported
    capture-rows: no

  - text: >-
      Robert ap Ifan has two calls. A player warns the king before catching him, and one who says "gwrheill" may go between two
      enemies unharmed. Here no call is needed, and going between two enemies is always safe.
    basis: summarised
    quotes:
      - content: {length: 87, hash: e8071646d4fe7829}
      - content: {length: 60, hash: 2a3de4a2c246b43e}
    played: no

  - text: Two attackers capture the king in the same way, and that wins them the game.
    basis: inferred
    because: Robert ap Ifan has the king caught between two, and makes his capture the attackers' aim. The written rules make it a win.
    quotes:
      - content: {length: 45, hash: 0baa786217eebc28}
      - content: {length: 32, hash: 7ea1add86bee1776}
    side: defenders
    kind: king
    royal: capture

  - text: The king's side wins when he reaches any edge of the board.
    basis: conjectured
    because: The account breaks off before it says where the king must go. The written rules supply the edge, as in tablut.
    quotes:
      - content: {length: 58, hash: 56ccf5eb93a929ac}
    side: defenders
    kind: king
    reach: edge

  - text: A side that cannot move loses. The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. The two limits are borrowed from modern chess.
    blocked: loses
    repetition: 3
    quiet: 100
