format: 1
id: makvoer
version: 1
name: Makvoer
evidence: DLP.Evidence.1291
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Jörgensen 1802: 339."
caveat: Jörgensen says only how this game differs from ordinary draughts, and his rules for that are not held.

sides:
  light: {piece: piece}
  dark: {piece: piece}

options:
  backward:
    question: May a man step backward?
    values:
      yes: The written rules set no limit on its diagonal step.
      no: Jörgensen builds on ordinary draughts, in which men step only forward.
  chain:
    question: May a piece capture more than once in a turn?
    values:
      no: The written rules describe a single hop.
      may-stop: Jörgensen builds on ordinary draughts, which allows it.

clauses:
  - text: >-
      Play is on the 32 black squares of a board of eight by eight. They are drawn here as points, joined along the diagonals,
      rows and columns.
    basis: summarised
    quotes:
      - rules: {length: 8, hash: e8ee46e1c741e405}
      - content: {length: 22, hash: fe085b928fd0c347}
    board:
      - lines: [a1 c1 e1 g1, b2 d2 f2 h2, a3 c3 e3 g3, b4 d4 f4 h4, a5 c5 e5 g5, b6 d6 f6 h6, a7 c7 e7 g7, b8 d8 f8 h8]
      - lines: [a1 a7, b2 b8, c1 c7, d2 d8, e1 e7, f2 f8, g1 g7, h2 h8]
      - lines: [a7 b8, a5 d8, a3 f8, a1 h8, c1 h6, e1 h4, g1 h2, a3 c1, a5 e1, a7 g1, b8 h2, d8 h4, f8 h6]

  - text: Each side has twelve men, on the black squares of its three nearest rows. A piece is a man until it is crowned dam.
    basis: inferred
    because: The summary gives the number and the colour. Twelve fill three rows, as in ordinary draughts.
    quotes:
      - rules: {length: 46, hash: f4fe41aed0ee28c4}
    kinds:
      man: {symbol: plain, piece: man, pieces: men}
      dam: king
    setup: home-rows-3

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: A man steps one square diagonally, forward or back.
    when: {backward: yes}
    basis: inferred
    because: The summary and the written rules set no limit on the direction.
    quotes:
      - rules: {length: 28, hash: 4018a4e391550145}
    kind: man
    step: diagonal

  - text: A man steps one square diagonally forward.
    when: {backward: no}
    basis: conjectured
    because: Jörgensen builds on ordinary draughts, in which men step only forward.
    like: english-draughts
    kind: man
    step: diagonally-forward

  - text: A piece captures by hopping over an enemy. It may do so diagonally, or along a row or column from black to black.
    basis: inferred
    because: >-
      The summary has only a plain hop. Jörgensen adds captures "paa langs", lengthwise, which may mean columns alone. The
      written rules take it to cover rows too, and are followed here.
    quotes:
      - rules: {length: 34, hash: 152248e01d4ff2de}
      - content: {length: 50, hash: be4c2aa555b764b9}
    hop: enemy
    capture: hop

  - text: A piece hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The written rules describe one hop, and do not speak of a second.
    chain: no

  - text: A piece may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: Jörgensen builds on ordinary draughts, which allows it.
    chain: may-stop

  - text: A man that reaches the far row becomes a dam.
    basis: summarised
    quotes:
      - rules: {length: 67, hash: 0e59b646daaad047}
    kind: man
    promote: dam

  - text: A dam goes any distance along a diagonal, row or column, and may jump one enemy on the way.
    basis: inferred
    because: >-
      The summary gives the dam only the diagonals. Jörgensen lets it move lengthwise as well, and the written rules take
      that to mean rows and columns.
    quotes:
      - rules: {length: 62, hash: 38ff106cdec15853}
      - content: {length: 53, hash: 16d60644c3925f03}
    kind: dam
    slide: any
    long-hop: yes

  - text: The record's summary lets a dam capture only while it goes forward.
    basis: summarised
    quotes:
      - rules: {length: 54, hash: 0f660506bf1ed1ec}
    played: no

  - text: A side wins by taking every enemy piece.
    basis: summarised
    quotes:
      - rules: {length: 47, hash: 092047153f015bbb}
    lose-with: 0

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
