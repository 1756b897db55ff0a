format: 1
id: shatranj-at-tamma
version: 1
name: Shatranj at-Tamma
evidence: DLP.Evidence.1183
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1913, pages 341-342.
caveat: >-
  The archive holds al-Adli's description only in a modern summary, and he is known here through a later book's excerpts.
  Neither the summary nor the written rules give the order of the back row.

sides:
  white: {name: White}
  black: {name: Black}

options:
  promotion:
    question: On which row is a sarbaz promoted?
    values:
      tenth: The written rules say the tenth, which is the last.
      eighth: The record's summary says the eighth, perhaps by a slip, since that is the last row in ordinary shatranj.

readings:
  source:
    name: As the record's summary has it
    options: {promotion: eighth}

clauses:
  - text: >-
      The board has ten squares by ten. Each side has a shah (king), a fers (counsellor), two dabbabas, two pils (elephants),
      two asbs (horses), two rukhs (chariots) and ten sarbazes (soldiers).
    basis: summarised
    quotes:
      - rules: {length: 69, hash: a89afbcc07d5f91b}
      - rules: {length: 17, hash: 69d22d29b3ddec58}
      - rules: {length: 12, hash: 554e3f604afad2a1}
      - rules: {length: 9, hash: 8c5d314aa815630e}
      - rules: {length: 15, hash: 64fd3124812f8441}
      - rules: {length: 12, hash: dcca2d224bb6713b}
      - rules: {length: 18, hash: 9fbf4716b2870348}
    board:
      - squares: {at: a1..j10}
    kinds:
      sarbaz: {symbol: soldier, piece: sarbaz, pieces: sarbazes}
      rukh: chariot
      asb: horse
      pil: elephant
      dabbaba: tower
      fers: {symbol: counsellor, piece: fers, pieces: ferses}
      shah: king

  - text: >-
      The sarbazes fill the third row. On the back row each shah has his fers on his left, and outwards from them stand the
      dabbabas, pils, asbs and rukhs. White begins.
    basis: conjectured
    because: The summary places only the sarbazes. The back row and the first move are Ludii's.
    quotes:
      - rules: {length: 26, hash: 4e28b2d219db74c8}
    setup:
      white: a3..j3 a1=rukh b1=asb c1=pil d1=dabbaba e1=fers f1=shah g1=dabbaba h1=pil i1=asb j1=rukh
      black: a8..j8 a10=rukh b10=asb c10=pil d10=dabbaba e10=shah f10=fers g10=dabbaba h10=pil i10=asb j10=rukh
    first: white

  - text: The shah steps one square in any direction.
    basis: summarised
    quotes:
      - rules: {length: 49, hash: 1a95b5b153529a3f}
    kind: shah
    step: any

  - text: The dabbaba moves as the shah does.
    basis: summarised
    quotes:
      - rules: {length: 45, hash: ed7b93c49134c1ac}
    kind: dabbaba
    step: any

  - text: The fers steps one square diagonally.
    basis: summarised
    quotes:
      - rules: {length: 36, hash: aeea9a6126879dd8}
    kind: fers
    step: diagonal

  - text: The pil leaps exactly two squares diagonally, over anything. It cannot take another pil.
    basis: summarised
    quotes:
      - rules: {length: 65, hash: 53c2d2835fc95bf1}
    kind: pil
    leap: 2 2
    spare: pil

  - text: The asb leaps like the modern knight.
    basis: summarised
    quotes:
      - rules: {length: 31, hash: 9d445c66339a204b}
    kind: asb
    leap: 1 2

  - text: The rukh slides along a row or column, as far as the way is clear.
    basis: summarised
    quotes:
      - rules: {length: 41, hash: f361e289cca4d7d2}
    kind: rukh
    slide: orthogonal

  - text: The sarbaz steps one square straight ahead, but captures one square diagonally ahead.
    basis: summarised
    quotes:
      - rules: {length: 68, hash: 0f381b719992a11a}
    kind: sarbaz
    step: forward
    move-directions: straight-forward
    capture-directions: diagonally-forward

  - text: A sarbaz that reaches the far row becomes a fers if its side has none. If its side has one, the sarbaz is lost.
    when: {promotion: tenth}
    basis: reported
    kind: sarbaz
    promote: {to: fers, limit: 1, otherwise: lost}

  - text: A sarbaz that reaches the eighth row becomes a fers if its side has none. If its side has one, the sarbaz is lost.
    when: {promotion: eighth}
    basis: summarised
    quotes:
      - rules: {length: 104, hash: cb6a385f9a8764b9}
    kind: sarbaz
    promote:
      white: {to: fers, at: a8..j8, limit: 1, otherwise: lost}
      black: {to: fers, at: a3..j3, limit: 1, otherwise: lost}

  - text: A piece captures an enemy by moving onto its square.
    basis: inferred
    because: The summary speaks of captures without saying how they are made. This is the way of ordinary shatranj.
    capture: onto

  - text: The shah may not be left in check. A side whose shah cannot escape check is mated, and loses.
    basis: summarised
    quotes:
      - rules: {length: 34, hash: d8816f132f5275e6}
    kind: shah
    royal: check

  - text: A side that is not in check, but has no move, also loses.
    basis: summarised
    quotes:
      - rules: {length: 40, hash: e2684ebb68043778}
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 200 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. The limits are adapted from modern chess, for slower pieces.
    repetition: 3
    quiet: 200
