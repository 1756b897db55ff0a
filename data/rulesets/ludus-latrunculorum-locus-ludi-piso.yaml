format: 1
id: ludus-latrunculorum-locus-ludi-piso
version: 1
name: Ludus Latrunculorum (Locus Ludi, Piso)
game: ludus-latrunculorum
evidence: DLP.Evidence.143
author: Tabularium (model-labelled)
source: >-
  The Locus Ludi project's web page on the game, by way of the Digital Ludeme Project's written rules of 2023. The work itself
  was not consulted.
caveat: >-
  No Roman account of the rules is in this archive. This is the Locus Ludi project's modern reconstruction named after Piso,
  one of several rivals. The records show squared boards of many sizes, pieces of two colours, and capture between two
  enemies. They hint at straight moves, retreats, pieces that cannot move and a count of pieces. The exact rules are modern,
  and are reported by way of the Digital Ludeme Project.

sides:
  white: {piece: white piece}
  black: {piece: black piece}

clauses:
  - text: White and black pieces fight on a board whose rows run both across and along.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.137
        content: {length: 65, hash: 5efc27afc32706fd}
      - evidence: DLP.Evidence.140
        content: {length: 38, hash: 1ac2b986267c3cf1}
      - evidence: DLP.Evidence.140
        content: {length: 81, hash: 2d6d46332276e0d4}

  - text: The board has eight squares by eight, one of several sizes that have been found.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1020
        content: {length: 16, hash: 02c1ce6e9d3a2b1b}
      - evidence: DLP.Evidence.147
        content: {length: 16, hash: e86851b82d55dbcb}
      - evidence: DLP.Evidence.630
        content: {length: 17, hash: e7bb72fd676d2df0}
    board:
      - squares: {at: a1..h8}

  - text: >-
      Each side has twenty pieces. The sides take turns to put one on any empty square, and nothing is captured until all are
      down.
    basis: reported
    hand: 20

  - text: White begins.
    basis: conjectured
    because: Neither the records nor the written rules name a first player.
    first: white

  - text: A move takes one piece a single square along a row or column, to an empty square.
    basis: reported
    step: orthogonal

  - text: No move may bring back an earlier arrangement of the pieces.
    basis: inferred
    because: >-
      The written rules forbid shuffling one piece to and fro, and do not say how often is too often. This wider ban is one
      reading, and is that of the Digital Ludeme Project's playable version.
    repeat: no

  - text: A piece that is caught between two enemies is lost.
    basis: attested
    quotes:
      - content: {length: 33, hash: de6c2741cd8569d2}
      - content: {length: 31, hash: b4735befbc856fca}
      - evidence: DLP.Evidence.141
        content: {length: 31, hash: 557460622ee0a5a1}
    capture: custodial

  - text: The enemy must make the catch. A piece may step between two enemies unharmed.
    basis: reported

  - text: A piece in a corner is caught by enemies on the two squares beside it.
    basis: reported
    capture-corners: yes

  - text: A side that is down to one piece has lost.
    basis: reported
    lose-with: 1

  - text: The game also ends when a side cannot move. Whoever has taken more pieces then wins.
    basis: reported
    blocked: scored
    score: anywhere

  - text: In Seneca's story, a player who is called away from the game counts the pieces, and claims to lead by one.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.144
        content: {length: 24, hash: 3868ee01f1b8204a}
      - evidence: DLP.Evidence.144
        content: {length: 15, hash: 4242a9ecced30268}

  - text: The game is drawn after 100 turns with no capture.
    basis: conjectured
    because: The written rules do not end a deadlock. The limit is borrowed from modern chess.
    quiet: 100
