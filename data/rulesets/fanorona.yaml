format: 1
id: fanorona
version: 1
name: Fanorona
evidence: DLP.Evidence.661
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Montgomery 1896: 151-155."

sides:
  white: {piece: white piece}
  black: {piece: black piece}

options:
  return:
    question: May a capturing piece come back to a point in the same turn?
    values:
      yes: The written rules do not forbid it.
      not-at-once: Montgomery forbids going straight back to the point just left.
      never: The Digital Ludeme Project's playable version has it so, and Montgomery's ban may be meant as widely.

readings:
  source:
    name: With Montgomery's ban on turning back
    options: {return: not-at-once}
  dlp-playable:
    name: As Ludii plays it
    options: {return: never}

clauses:
  - text: The board is nine lines by five, with a cross in each block of four cells. Pieces stand where lines meet.
    basis: attested
    quotes:
      - content: {length: 100, hash: c4d9ef6e3c43593f}
      - content: {length: 79, hash: 6bcbe38563d32c2a}
    board:
      - grid: {from: a1, to: i5, diagonals: crosses}

  - text: Each side has 22 pieces. They fill its two nearest rows, and alternate along the middle row, whose centre is empty.
    basis: attested
    quotes:
      - content: {length: 20, hash: ca27e1254a68a2d5}
      - content: {length: 77, hash: 418b3cc79ed4e66e}
      - content: {length: 139, hash: d44205c4f2ac4c55}
    setup: {white: home-rows-2 b3 d3 g3 i3, black: home-rows-2 a3 c3 f3 h3}

  - text: White begins.
    basis: conjectured
    because: Neither the record nor the written rules say which colour is first.
    first: white

  - text: A piece steps along a line, in any direction, to an empty neighbouring point.
    basis: attested
    quotes:
      - content: {length: 121, hash: f59f2259cbf354a8}
    step: any

  - text: A step straight up to an enemy, or straight away from one, takes it and the unbroken row of enemies behind it.
    basis: attested
    quotes:
      - content: {length: 92, hash: ffe34b22682fcd31}
      - content: {length: 62, hash: ac6130a4b2141076}
    capture: approach withdrawal

  - text: A side that can capture must do so.
    basis: summarised
    quotes:
      - rules: {length: 37, hash: 2d93de16a85f5e93}
    compulsory: yes

  - text: A piece that has captured may go on for as long as each step captures, and may stop when it likes.
    basis: attested
    quotes:
      - content: {length: 95, hash: 3dac472ae83f2380}
    chain: may-stop

  - text: >-
      It may not take two steps running in one direction. It may go straight back to the point just left, although Montgomery
      forbids that.
    when: {return: yes}
    basis: inferred
    because: The summary and the written rules give the first ban, and leave out the second.
    quotes:
      - rules: {length: 43, hash: fc48b6b3322d50ff}
      - content: {length: 49, hash: edc0fee26fc6615d}
    chain-without: going-straight

  - text: It may not capture at both ends of a line by going straight on, nor go straight back to the point just left.
    when: {return: not-at-once}
    basis: attested
    quotes:
      - content: {length: 207, hash: 02e0356afe5aa22d}
    chain-without: going-straight turning-back

  - text: It may not take two steps running in one direction, nor come to any point twice.
    when: {return: never}
    basis: inferred
    because: Montgomery forbids an immediate return. The Digital Ludeme Project's playable version forbids any within the turn.
    quotes:
      - rules: {length: 43, hash: fc48b6b3322d50ff}
      - content: {length: 49, hash: edc0fee26fc6615d}
    chain-without: going-straight revisiting

  - text: Montgomery allows only a single step in the first turn of the game.
    basis: attested
    quotes:
      - content: {length: 58, hash: 7355c68ce0858885}
    played: no

  - text: A side wins by taking every enemy piece.
    basis: attested
    quotes:
      - content: {length: 50, hash: 43505b0b47c94596}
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
