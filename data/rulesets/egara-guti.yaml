format: 1
id: egara-guti
version: 1
name: Egara Guti
evidence: DLP.Evidence.812
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Gupta 1926: 211."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  chain:
    question: May a piece capture more than once in a turn?
    values:
      no: The written rules describe a single hop.
      may-stop: The written rules do not forbid it, and kindred games allow it.
  blocked:
    question: What happens to a side that cannot move?
    values:
      passes: The written rules give no win but by capture.
      loses: Gupta's passage names no ending, and the Digital Ludeme Project's playable version makes this one.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {blocked: loses}

clauses:
  - text: >-
      The board is two triangles, tip to tip, each with two crossbars and a middle line. Two more lines run from base to
      base.
    basis: inferred
    because: >-
      Gupta's figure is not held. This is the board of the Digital Ludeme Project's playable version, which has his 23
      points.
    quotes:
      - content: {length: 22, hash: 3561829726191fe6}
    board:
      - columns: 0 2 3 4 5 6 8
      - rows: 0 2 3 4 5 6 8
      - lines: [a1 b2 c3 d4 e5 f6 g7, g1 f2 e3 d4 c5 b6 a7, d1 d2 d3 d4 d5 d6 d7, b1 b2 b6 b7, f1 f2 f6 f7]
      - lines: [a1 g1, b2 f2, c3 e3, c5 e5, b6 f6, a7 g7]

  - text: Each side has eleven pieces, which leave only the centre empty.
    basis: attested
    quotes:
      - content: {length: 79, hash: e3c1bd69e597c71d}
    setup: {light: home-rows-3, dark: home-rows-3}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 78, hash: 446a60960d0e7c4c}
    step: any

  - text: Or it hops along a line over an enemy to the empty point beyond, and captures it.
    basis: attested
    quotes:
      - content: {length: 139, hash: 77ec3f81e5eb5bc4}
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
    because: The written rules do not forbid it, and kindred games allow it.
    chain: may-stop

  - text: A side with no pieces left loses.
    basis: summarised
    quotes:
      - rules: {length: 49, hash: 9ff7eb0b6e574a5a}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    when: {blocked: passes}
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: A side that cannot move loses.
    when: {blocked: loses}
    basis: conjectured
    because: The written rules do not cover it. The Digital Ludeme Project's playable version counts it a loss.
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
