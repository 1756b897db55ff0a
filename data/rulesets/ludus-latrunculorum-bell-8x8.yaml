format: 1
id: ludus-latrunculorum-bell-8x8
version: 1
name: Ludus Latrunculorum (Bell, 8 by 8)
game: ludus-latrunculorum
evidence: DLP.Evidence.143
author: Tabularium (model-labelled)
source: >-
  Bell 1979: 86, by way of the Digital Ludeme Project's written rules of 2023. The work itself was not consulted.
caveat: >-
  No Roman account of the rules is in this archive. This is Bell's modern reconstruction, from his book of 1979, one of
  several rivals. The records show squared boards of many sizes, pieces of two colours, and capture between two enemies. They
  hint at straight moves, retreats, pieces that cannot move and a count of pieces. The exact rules are modern, and are
  reported by way of the Digital Ludeme Project.

sides:
  white: {piece: white piece}
  black: {piece: black piece}

options:
  corner:
    question: Does a corner square help to capture while a piece stands on it?
    values:
      always: The written rules do not ask for it to be empty.
      empty: They speak of the square, and not of a piece on it.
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
      Each side has sixteen soldiers and a dux. The sides take turns to put two soldiers on any empty squares, and then the
      dux. Nothing is captured until all are down.
    basis: reported
    kinds: {soldier: plain, dux: {symbol: leader, piece: dux, pieces: duces}}
    hand: 16 1=dux
    place-at-once: 2

  - text: White begins.
    basis: conjectured
    because: Neither the records nor the written rules name a first player.
    first: white

  - text: A move takes one piece a single square along a row or column, to an empty square.
    basis: reported
    step: orthogonal

  - text: The dux may instead jump a neighbouring enemy, to the empty square beyond. The piece that it jumps is unharmed.
    basis: reported
    kind: dux
    hop: enemy
    hop-directions: orthogonal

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

  - text: The enemy must make the catch. A piece may step between two enemies unharmed.
    basis: reported

  - text: A piece is also caught between an enemy and a corner square, whatever stands there.
    when: {corner: always}
    basis: inferred
    because: The written rules give capture against a corner square, and do not ask that it be empty.
    hostile: {at: corners, even-occupied: yes}

  - text: A piece is also caught between an enemy and an empty corner square.
    when: {corner: empty}
    basis: inferred
    because: The written rules speak of the square, which suggests that no piece stands on it.
    hostile: corners

  - text: A piece that captures moves again at once.
    basis: reported
    chain: must-continue
    follow-up: any-move

  - text: A side wins by taking every enemy piece. The dux is taken as a soldier is.
    basis: reported
    lose-with: 0

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes

  - text: In Seneca's story, a player who is called away from the game counts the pieces, and claims to lead by one.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.144
        content: {length: 24, hash: 3868ee01f1b8204a}
      - evidence: DLP.Evidence.144
        content: {length: 15, hash: 4242a9ecced30268}

  - text: After thirty turns with no capture, the game stops and the side with more pieces wins.
    basis: reported
    quiet: 30
    deadlock: scored
    score: anywhere
