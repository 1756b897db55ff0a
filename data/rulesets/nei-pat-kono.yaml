format: 1
id: nei-pat-kono
version: 1
name: Nei-Pat-Kono
evidence: DLP.Evidence.767
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Culin 1895: 101."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  last:
    question: Does a side lose when it is down to one piece?
    values:
      yes: The written rules say so, and a lone piece can never capture.
      no: Culin speaks only of blocking or capturing the enemy's men.

readings:
  source:
    name: Played to the last piece, as Culin may be read
    options: {last: no}

clauses:
  - text: The board is four lines by four, with no diagonals.
    basis: summarised
    quotes:
      - rules: {length: 8, hash: d2f6a17d47d1b36b}
      - rules: {length: 22, hash: 157c22b453513c31}
    board:
      - grid: {from: a1, to: d4}

  - text: Each side has eight pieces, which fill its half of the board.
    basis: inferred
    because: Culin gives the number, but his figure is not held. The layout is that of the Digital Ludeme Project's playable version.
    quotes:
      - content: {length: 53, hash: 850a243bccd3bfe3}
    setup: home-rows-2

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: A piece that does not capture goes one step along a line.
    basis: attested
    quotes:
      - content: {length: 38, hash: 93f6f0124a0e42a5}
      - content: {length: 52, hash: 86be060c39d27aa2}
    step: any

  - text: A piece captures by jumping one of its own side, onto an enemy just beyond.
    basis: attested
    quotes:
      - content: {length: 68, hash: 7f885ace6cd8e8b8}
    hop: own
    capture: landing

  - text: Nobody is obliged to capture.
    basis: summarised
    quotes:
      - rules: {length: 25, hash: 38f9bda44b790806}
    compulsory: no

  - text: A side that is down to one piece loses.
    when: {last: yes}
    basis: summarised
    quotes:
      - rules: {length: 38, hash: 1e9d87009301bb95}
    lose-with: 1

  - text: A side loses when its last piece is taken.
    when: {last: no}
    basis: inferred
    because: Culin makes capture the aim, and names no number.
    quotes:
      - content: {length: 44, hash: b8a77aa8146348ad}
    lose-with: 0

  - text: A side that cannot move loses.
    basis: attested
    quotes:
      - content: {length: 44, hash: b8a77aa8146348ad}
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
