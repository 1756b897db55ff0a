format: 1
id: ludus-latrunculorum-museum-quintana
version: 1
name: Ludus Latrunculorum (Museum Quintana)
game: ludus-latrunculorum
evidence: DLP.Evidence.143
author: Tabularium (model-labelled)
source: >-
  The Museum Quintana's version of the game, by way of the Digital Ludeme Project's written rules of 2023. The work itself was
  not consulted.
caveat: >-
  No Roman account of the rules is in this archive. This is the Museum Quintana's modern reconstruction, one of several
  rivals. The records show squared boards of many sizes, pieces of two colours, and capture between two enemies. They hint at
  straight moves, retreats, pieces that cannot move and a count of pieces. The exact rules are modern, and are reported by way
  of the Digital Ludeme Project.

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

  - text: The board has eight squares by eight, one of several sizes that have been found.
    basis: inferred
    because: >-
      The written rules give no size, but sixteen pieces in two rows suggest a width of eight. The depth is that of the
      Digital Ludeme Project's playable version.
    quotes:
      - evidence: DLP.Evidence.1020
        content: {length: 16, hash: 02c1ce6e9d3a2b1b}
      - evidence: DLP.Evidence.147
        content: {length: 16, hash: e86851b82d55dbcb}
      - evidence: DLP.Evidence.630
        content: {length: 17, hash: e7bb72fd676d2df0}
    board:
      - squares: {at: a1..h8}

  - text: Each side has sixteen pieces, which fill its two nearest rows.
    basis: reported
    setup: home-rows-2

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
    basis: conjectured
    because: >-
      The written rules do not cover it. Those that the Digital Ludeme Project gives for Bell, Kowalski and Locus Ludi all
      have this rule.

  - text: A side wins by taking every enemy piece.
    basis: reported
    lose-with: 0

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes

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
