format: 1
id: peralikatuma
version: 2
name: Peralikatuma
evidence: DLP.Evidence.784
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Parker 1909: 583.
caveat: >-
  Included for comparison. Parker describes this game by way of two others, whose records are quoted
  too. His numbers give each side 23 pieces, as here, but the summary says 24.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: >-
      The board is five lines by five with a cross in each quarter. A triangle with a cross of its own
      touches each side.
    basis: inferred
    because: >-
      Parker gives this game the board of Diviyan Keliya, which he describes. A cross in a triangle gives it
      his six points.
    quotes:
      - content: {length: 42, hash: d2d1bc55349bfd99}
      - evidence: DLP.Evidence.780
        content: {length: 279, hash: 6e6db42adde56596}
    board:
      - grid: {from: c3, to: g7, diagonals: crosses}
      - triangle: {apex: e3, base: c1 e1 g1, crossbars: 1}
      - triangle: {apex: g5, base: i3 i5 i7, crossbars: 1}
      - triangle: {apex: e7, base: c9 e9 g9, crossbars: 1}
      - triangle: {apex: c5, base: a3 a5 a7, crossbars: 1}

  - text: Each side has 23 pieces, which fill two of the triangles and half of the square.
    basis: inferred
    because: >-
      Parker adds seven pieces to the sixteen of Hewakam Keliya. His layout is drawn here turned, as if the
      players sat at the right and left.
    quotes:
      - content: {length: 158, hash: b082aeec6793196b}
      - evidence: DLP.Evidence.792
        content: {length: 43, hash: ae8df3d488773e7d}
      - evidence: DLP.Evidence.792
        content: {length: 53, hash: e0c10493f3373dd3}
    setup:
      light: c1..g1 d2..f2 e3 f3..g7 h4..h6 i3..i7
      dark: c9..g9 d8..f8 e7 c3..d7 b4..b6 a3..a7

  - text: >-
      The summary gives each side 24 pieces. Here each has 23, which leaves the three empty points that
      Parker names.
    basis: summarised
    quotes:
      - rules: {length: 21, hash: 871f072cc450f1ae}
    played: no

  - text: Light moves first.
    basis: reported
    first: light

  - text: In a turn, one piece steps along a line to a neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 41, hash: 850db42247795a20}
    step: any

  - text: Or it hops over an enemy, and captures it. Nobody has to capture.
    basis: summarised
    quotes:
      - rules: {length: 72, hash: adf80c2ee2d43ec5}
    hop: enemy
    capture: hop
    compulsory: no

  - text: A piece may hop again, and may stop after any hop.
    basis: inferred
    because: Several captures in a turn are allowed, and none is forced, so a player may stop part way.
    quotes:
      - rules: {length: 51, hash: 4b593a9b33e88c1a}
      - content: {length: 48, hash: 88e7f74ed0e56048}
      - evidence: DLP.Evidence.792
        content: {length: 106, hash: 127eb535ed3c70b2}
    chain: may-stop

  - text: A side with no pieces left loses.
    basis: summarised
    quotes:
      - rules: {length: 47, hash: 877472012cecbed7}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
