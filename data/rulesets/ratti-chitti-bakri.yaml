format: 1
id: ratti-chitti-bakri
version: 1
name: Ratti-Chitti-Bakri
evidence: DLP.Evidence.1388
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Gupta 1926: 146-147."
caveat: >-
  Of the play, Gupta says only that it follows bara-guti, and his rules for that are not held. The moves, the capture and the
  win come from the Digital Ludeme Project's summary.

sides:
  white: {piece: white goat}
  red: {piece: red goat}

options:
  chain:
    question: May a goat capture more than once in a turn?
    values:
      no: The written rules describe a single hop.
      may-stop: The written rules do not forbid it, and kindred games allow it.
  middle:
    question: Which half of the middle row does each side hold?
    values:
      right: The written rules of 2023 have the right, and so has the modern summary in the record.
      left: >-
        The Digital Ludeme Project's playable version has the left, against its own written rules. The words quoted from
        Gupta name no side, and no figure is held.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {middle: left}

clauses:
  - text: The board is nine lines by nine, with a cross in each block of four cells.
    basis: summarised
    quotes:
      - rules: {length: 63, hash: 898e2dbeb8f30102}
    board:
      - grid: {from: a1, to: i9, diagonals: crosses}

  - text: Each side has forty goats, on its nearest four rows and the right-hand half of the middle one. The centre is empty.
    when: {middle: right}
    basis: summarised
    quotes:
      - rules: {length: 121, hash: 1a3b56209a069b45}
      - content: {length: 74, hash: 909ce4455279aa2a}
    setup: {white: home-rows-4 f5..i5, red: home-rows-4 a5..d5}

  - text: Each side has forty goats, on its nearest four rows and the left-hand half of the middle one. The centre is empty.
    when: {middle: left}
    basis: conjectured
    because: >-
      The written rules of 2023 have the right. The Digital Ludeme Project's playable version has the left, and the words
      quoted from Gupta do not decide it.
    setup: {white: home-rows-4 a5..d5, red: home-rows-4 f5..i5}

  - text: White begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: white

  - text: In a turn, one goat steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 80, hash: 02740c1c10c9f93c}
    step: any

  - text: Or it hops along a line over an enemy to the empty point beyond, and captures it.
    basis: summarised
    quotes:
      - rules: {length: 112, hash: fec331acd1c5764b}
    hop: enemy
    capture: hop

  - text: A goat hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The written rules describe one hop, and do not speak of a second.
    chain: no

  - text: A goat may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: The written rules do not forbid it, and kindred games allow it.
    chain: may-stop

  - text: A side with no goats left loses.
    basis: summarised
    quotes:
      - rules: {length: 49, hash: 9ff7eb0b6e574a5a}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
