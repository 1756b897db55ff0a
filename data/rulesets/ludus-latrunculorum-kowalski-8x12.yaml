format: 1
id: ludus-latrunculorum-kowalski-8x12
version: 1
name: Ludus Latrunculorum (Kowalski, 8 by 12)
game: ludus-latrunculorum
evidence: DLP.Evidence.143
author: Tabularium (model-labelled)
source: >-
  Kowalski's web page on the game, by way of the Digital Ludeme Project's written rules of 2023. The work itself was not
  consulted.
caveat: >-
  No Roman account of the rules is in this archive. This is Kowalski's modern reconstruction, one of several rivals. The
  records show squared boards of many sizes, pieces of two colours, and capture between two enemies. They hint at straight
  moves, retreats, pieces that cannot move and a count of pieces. The exact rules are modern, and are reported by way of the
  Digital Ludeme Project. No record gives a board of this size.

sides:
  white: {piece: white piece}
  black: {piece: black piece}

options:
  repeat:
    question: May a move bring back an earlier position?
    values:
      yes: The written rules do not forbid it.
      no: The written rules are silent, and the Digital Ludeme Project's playable version forbids it.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {repeat: no}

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

  - text: The board is twelve squares wide and eight deep.
    basis: reported
    board:
      - squares: {at: a1..l8}

  - text: Each side's twelve soldiers fill its nearest row. Its dux stands in front of them, just right of the middle.
    basis: reported
    kinds: {soldier: plain, dux: {symbol: leader, piece: dux, pieces: duces}}
    setup: {white: a1..l1 g2=dux, black: a8..l8 f7=dux}

  - text: White begins.
    basis: conjectured
    because: Neither the records nor the written rules name a first player.
    first: white

  - text: A move takes one piece along a row or column, over as many empty squares as the player likes.
    basis: reported
    slide: orthogonal

  - text: No move may bring back an earlier arrangement of the pieces.
    when: {repeat: no}
    basis: conjectured
    because: The written rules are silent. The Digital Ludeme Project's playable version has this ban.
    repeat: no

  - text: A piece that is caught between two enemies is lost.
    basis: attested
    quotes:
      - content: {length: 33, hash: de6c2741cd8569d2}
      - content: {length: 31, hash: b4735befbc856fca}
      - evidence: DLP.Evidence.141
        content: {length: 31, hash: 557460622ee0a5a1}
    capture: custodial

  - text: The enemy must make the catch. A piece may stop between two enemies unharmed.
    basis: reported

  - text: A piece in a corner is caught by enemies on the two squares beside it.
    basis: reported
    capture-corners: yes

  - text: The dux is never taken. It can only be shut in, by blocking every side.
    basis: reported
    kind: dux
    safe: anywhere

  - text: A side that cannot move has lost.
    basis: reported
    blocked: loses

  - text: Martial wishes a player victory over rivals who are shut in by barriers and a glass piece.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.53
        content: {length: 56, hash: d5ff9c81460f18c6}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    when: {repeat: yes}
    basis: conjectured
    because: The written rules do not end a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100

  - text: The game is drawn after 100 turns with no capture.
    when: {repeat: no}
    basis: conjectured
    because: The written rules do not end a deadlock. The limit is borrowed from modern chess.
    quiet: 100
