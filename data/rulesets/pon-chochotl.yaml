format: 1
id: pon-chochotl
version: 1
name: Pon Chochotl (Murray's reconstruction)
evidence: DLP.Evidence.786
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 99."
caveat: >-
  Culin gives the board and the pieces, but no rules. These are Murray's inference, as the Digital Ludeme Project reports
  it.

sides:
  chickens: {piece: chicken}
  coyote: {piece: coyote}

options:
  chain:
    question: May the coyote capture more than once in a turn?
    values:
      no: The written rules describe a single hop.
      may-stop: The written rules do not forbid it, and kindred games allow it.

clauses:
  - text: The board is five lines by five, with a cross in each quarter.
    basis: summarised
    quotes:
      - rules: {length: 24, hash: f2e0e355644c850d}
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}

  - text: One coyote, a red bean, plays against twelve chickens, which are grains of corn.
    basis: attested
    quotes:
      - content: {length: 63, hash: 76e2b15d9aeaf593}

  - text: The coyote starts in the centre. The chickens fill two rows, and both ends of the middle one.
    basis: reported
    source: The Digital Ludeme Project's playable version.
    setup: {chickens: a1..e2 a3 e3, coyote: c3}

  - text: The chickens begin.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: chickens

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: The coyote may instead hop over a chicken, and so captures it.
    basis: reported
    side: coyote
    hop: enemy
    capture: hop

  - text: The coyote hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The written rules describe one hop, and do not speak of a second.
    side: coyote
    chain: no

  - text: The coyote may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: The written rules do not forbid it, and kindred games allow it.
    side: coyote
    chain: may-stop

  - text: The coyote wins when only nine chickens are left, and loses if it cannot move.
    basis: reported
    lose-with: {chickens: 9}
    blocked: {coyote: loses}

  - text: If the chickens cannot move, they pass.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: {chickens: passes}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100

  - text: A second game, with twelve chickens a side, was played for money.
    basis: attested
    quotes:
      - content: {length: 85, hash: 01b028ff5c855e2a}
    played: no
