format: 1
id: shatranj
version: 1
name: Shatranj
evidence: DLP.Evidence.1142
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1913, pages 220-227.
caveat: >-
  The archive holds the Arabic treatises only in summary. Most words quoted here are from an English translation of Alfonso X's
  book of games, written in Castile in 1283. His two special first moves are stated below, but not played. The pieces'
  names are those of the Digital Ludeme Project's summaries, not his.

sides:
  white: {name: White}
  black: {name: Black}

options:
  bare:
    question: Does a side lose when only its shah is left?
    values:
      no: The written rules give only checkmate and stalemate as wins, and no record of the game here adds another.
      yes: Modern accounts of shatranj commonly give this win. None of them was consulted.

clauses:
  - text: >-
      The board has eight squares by eight. Each side has a shah (king), a fers (counsellor), two pils (elephants),
      two asbs (horses), two rukhs (chariots) and eight sarbazes (soldiers).
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1138
        rules: {length: 87, hash: 689ea2264c3f769b}
      - content: {length: 29, hash: 56ba5224fc151cd5}
      - rules: {length: 17, hash: 69d22d29b3ddec58}
      - rules: {length: 15, hash: 5293f94650994568}
      - rules: {length: 15, hash: 64fd3124812f8441}
      - rules: {length: 12, hash: dcca2d224bb6713b}
      - rules: {length: 17, hash: 47d8ac42d6524534}
    board:
      - squares: {at: a1..h8}
    kinds:
      sarbaz: {symbol: soldier, piece: sarbaz, pieces: sarbazes}
      rukh: chariot
      asb: horse
      pil: elephant
      fers: {symbol: counsellor, piece: fers, pieces: ferses}
      shah: king

  - text: >-
      The shah and fers start in the middle of the back row, then outwards the pils, asbs and rukhs. The sarbazes fill the
      second row. The shahs face each other on the e-file, and White begins.
    basis: inferred
    because: Alfonso gives the order, but not which middle square is the shah's, nor who begins. Those two choices are Ludii's.
    quotes:
      - content: {length: 81, hash: c2d1fdbefb2da3e4}
      - content: {length: 64, hash: dd1c7398c110842b}
    setup:
      white: a2..h2 a1=rukh b1=asb c1=pil d1=fers e1=shah f1=pil g1=asb h1=rukh
      black: a7..h7 a8=rukh b8=asb c8=pil d8=fers e8=shah f8=pil g8=asb h8=rukh
    first: white

  - text: The shah steps one square in any direction.
    basis: attested
    quotes:
      - content: {length: 68, hash: ae9f400306ffc71a}
    kind: shah
    step: any

  - text: The fers steps one square diagonally.
    basis: attested
    quotes:
      - content: {length: 31, hash: fdd4bfd4f0ba7c05}
    kind: fers
    step: diagonal

  - text: The pil leaps exactly two squares diagonally, over anything. It cannot take another pil, and indeed never meets one.
    basis: summarised
    quotes:
      - content: {length: 37, hash: 08c7b902fdb3d7cb}
      - evidence: DLP.Evidence.1138
        rules: {length: 65, hash: 53c2d2835fc95bf1}
    kind: pil
    leap: 2 2
    spare: pil

  - text: The asb leaps like the modern knight, one square straight and one more diagonally.
    basis: attested
    quotes:
      - content: {length: 87, hash: e3b9253c5e50fcac}
    kind: asb
    leap: 1 2

  - text: The rukh slides along a row or column, as far as the way is clear.
    basis: attested
    quotes:
      - content: {length: 80, hash: 8f6eb66bf8534516}
    kind: rukh
    slide: orthogonal

  - text: The sarbaz steps one square straight ahead, but captures one square diagonally ahead.
    basis: attested
    quotes:
      - content: {length: 51, hash: 81a3074948b6a9a8}
      - content: {length: 44, hash: 1862c8e2911581e6}
    kind: sarbaz
    step: forward
    move-directions: straight-forward
    capture-directions: diagonally-forward

  - text: A sarbaz that reaches the far row becomes a fers.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1138
        rules: {length: 40, hash: 6ac0a0acc6bb5ee0}
    kind: sarbaz
    promote: fers

  - text: >-
      In Alfonso's book the fers may leap two squares on its first move, and some let a sarbaz open with two squares.
      Neither move may capture. He also speaks of promotion only once the fers has been lost.
    basis: attested
    quotes:
      - content: {length: 63, hash: eecf3c5fb67be5a9}
      - content: {length: 66, hash: 1231135960055b32}
      - content: {length: 69, hash: 37a0c9bdff1dc6cf}
      - content: {length: 86, hash: 0bc561a76ee100ff}
      - content: {length: 96, hash: a88aac535ce8a847}
    played: no

  - text: A piece captures an enemy by moving onto its square.
    basis: attested
    quotes:
      - content: {length: 86, hash: ca4903ce1617b1c9}
      - content: {length: 37, hash: 124e4a9c2829ac35}
    capture: onto

  - text: The shah is never captured, and may not be left in check. A side whose shah cannot escape check is mated, and loses.
    basis: attested
    quotes:
      - content: {length: 69, hash: fa3653df83f58f54}
      - content: {length: 88, hash: 4b764996212c2348}
    kind: shah
    royal: check

  - text: A side that is not in check, but has no move, also loses.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1138
        rules: {length: 40, hash: e2684ebb68043778}
    blocked: loses

  - text: A side left with only its shah loses. But if its next move leaves the other shah alone too, the game is drawn.
    when: {bare: yes}
    basis: conjectured
    because: Modern accounts commonly give this rule, but it is in neither the written rules nor this archive's records of the game.
    bare: loses-unless-answered

  - text: The game is drawn when a position comes up three times, or after 200 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. The limits are adapted from modern chess, for slower pieces.
    repetition: 3
    quiet: 200
