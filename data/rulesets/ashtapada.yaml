format: 1
id: ashtapada
version: 1
name: Ashtapada (Kile)
author: Tabularium (model-labelled)
source: >-
  Jenny Kile's rules, on the site allaboutfunandgames, by way of the Digital Ludeme Project's written rules.
  The work itself was not consulted.
caveat: >-
  Nobody knows what was played on this board. This is Jenny Kile's modern suggestion. It is reported by way
  of the Digital Ludeme Project, and her own text was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is eight squares by eight.
    basis: reported
    board:
      - squares: {rows: 8 8 8 8 8 8 8 8}

  - text: Each player has two pieces, which start off the board.
    basis: reported
    hand: 2

  - text: Up to four may play. Here there are always two.
    basis: reported
    played: no

  - text: >-
      Four two-sided lots are thrown, shown here as cowries. One, two or three mouths up count as they are,
      four count eight, and a throw of none is lost.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    lots: {kind: cowrie, count: 4}
    values: {4: 8}

  - text: A poem of the thirteenth century has two dice thrown. Here four two-sided lots are used instead.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.750
        content: {length: 28, hash: a978607ab1ec59b6}
      - evidence: DLP.Evidence.750
        rules: {length: 7, hash: 5fd3956c81c0a15b}
    played: no

  - text: Each cowrie is as likely to fall on one side as on the other.
    basis: conjectured
    because: The rules as reported give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: A piece comes on at a marked square in the middle of its player's edge.
    basis: reported
    enter-at: first

  - text: A three comes with a grace, which is an extra move of one square, played after it.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    grace: 3

  - text: Only a grace brings a piece on.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    enter-with: grace

  - text: Pieces go anticlockwise round the edge, and then clockwise round each ring inside it.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    route:
      light: d1..h1 h2..h8 g8..a8 a7..a1 b1..b7 c7..g7 g6..g2 f2..c2 c3..c6 d6..f6 f5..f3 e3 e4
      dark: e8..a8 a7..a1 b1..h1 h2..h8 g8..g2 f2..b2 b3..b7 c7..f7 f6..f3 e3..c3 c4..c6 d6 d5

  - text: A side's pieces may stand together. Enemies that are landed on go back to the start.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    stack: yes
    hit: start

  - text: The corners, and the two middle squares of each edge, are marked and safe.
    basis: reported
    safe: a1 h1 a8 h8 d1 e1 d8 e8 a4 a5 h4 h5

  - text: A piece that reaches the centre leaves the board.
    basis: reported
    send: {e4 d5: off}

  - text: It stops on the last square before the centre, and goes in from there by a grace.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    stop: {light: e3, dark: d6}
    hold: {light: {e3: grace}, dark: {d6: grace}}

  - text: The first to bring both pieces off wins.
    basis: reported
    win: first-home
