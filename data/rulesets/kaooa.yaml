format: 1
id: kaooa
version: 1
name: Kaooa
evidence: DLP.Evidence.1135
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Gupta 1924: 167."

sides:
  tiger: {piece: tiger}
  kaooas: {piece: kaooa}

options:
  chain:
    question: May the tiger capture more than once in a turn?
    values:
      no: The written rules do not speak of a second hop in a turn.
      may-stop: The written rules do not forbid it, and kindred games allow it.

clauses:
  - text: The board is a star of five points.
    basis: summarised
    quotes:
      - rules: {length: 17, hash: dc02d48540aeeba3}
    board:
      - points: {e5: [0, 10], i4: [9.51, 3.09], h1: [5.88, -8.09], b1: [-5.88, -8.09], a4: [-9.51, 3.09]}
      - points: {f4: [2.25, 3.09], g3: [3.63, -1.18], e2: [0, -3.82], c3: [-3.63, -1.18], d4: [-2.25, 3.09]}
      - lines: [e5 f4 g3 h1, h1 e2 c3 a4, a4 d4 f4 i4, i4 g3 e2 b1, b1 c3 d4 e5]

  - text: One tiger plays against seven kaooas.
    basis: attested
    quotes:
      - content: {length: 44, hash: fd90e0517ee8fd1e}

  - text: The board starts empty. The tiger is placed first, and then a kaooa after each of its turns.
    basis: conjectured
    because: >-
      Gupta's figure is not held, and the written rules give no opening. This is the opening of Hat Diviyan Keliya, which
      has the same forces.
    hand: {tiger: 1, kaooas: 7}
    first: tiger

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: inferred
    because: Gupta refers to the usual rules of tiger games, whose pieces move so.
    quotes:
      - content: {length: 41, hash: 325a88a9486dc4c7}
    step: any

  - text: The tiger captures by jumping over a kaooa, and wins by taking them all.
    basis: attested
    quotes:
      - content: {length: 69, hash: bcf139efd7be5707}
    hop: {tiger: enemy}
    capture: {tiger: hop}
    lose-with: {kaooas: 0}

  - text: The tiger hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The written rules give capture by hopping, and do not speak of a second hop in a turn.
    side: tiger
    chain: no

  - text: The tiger may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: The written rules do not forbid it, and kindred games allow it.
    side: tiger
    chain: may-stop

  - text: The kaooas win when the tiger cannot move.
    basis: attested
    quotes:
      - content: {length: 46, hash: b2687fb708950c52}
    blocked: {tiger: loses}

  - text: If the kaooas cannot move, they pass.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: {kaooas: passes}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture or placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
