format: 1
id: coyote
version: 1
name: Coyote (Murray's reconstruction)
evidence: DLP.Evidence.800
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951: 99."
caveat: >-
  The record gives a name and a board. The rules are Murray's, as the Digital Ludeme Project reports them. The word
  "hunters" is ours.

sides:
  hunters: {piece: hunter}
  coyote: {piece: coyote}

options:
  chain:
    question: Must the coyote finish a run of captures?
    values:
      must-continue: The written rules make capturing a duty.
      may-stop: They only say of further captures that these are allowed.

clauses:
  - text: The board is five lines by five, with the two long diagonals.
    basis: summarised
    quotes:
      - rules: {length: 37, hash: cbbd654dd97daf81}
    board:
      - grid: {from: a1, to: e5, diagonals: main}

  - text: The coyote starts in the centre. Twelve hunters fill two rows, and both ends of the middle one.
    basis: reported
    source: The Digital Ludeme Project's written rules of 2023 for the numbers, and its playable version for the layout.
    setup: {hunters: a1..e2 a3 e3, coyote: c3}

  - text: The hunters begin.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: hunters

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: The coyote captures by hopping over a hunter, and must do so when it can.
    basis: reported
    side: coyote
    hop: enemy
    capture: hop
    compulsory: yes

  - text: After a capture, the coyote must go on capturing for as long as it can.
    when: {chain: must-continue}
    basis: inferred
    because: The written rules allow several captures in a turn, and make capturing a duty.
    side: coyote
    chain: must-continue

  - text: After a capture, the coyote may capture again, or stop.
    when: {chain: may-stop}
    basis: inferred
    because: The written rules say that further captures are allowed, and not that they are forced.
    side: coyote
    chain: may-stop

  - text: The coyote wins by taking every hunter, and loses if it cannot move.
    basis: reported
    lose-with: {hunters: 0}
    blocked: {coyote: loses}

  - text: If the hunters cannot move, they pass.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: {hunters: passes}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
