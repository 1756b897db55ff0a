format: 1
id: mogul-putthan
version: 1
name: Mogul Putt'han
evidence: DLP.Evidence.826
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Datta 1933: 168-169 and Murray 1951: 67."

sides:
  mughals: {piece: Mughal}
  pathans: {piece: Pathan}

options:
  compulsory:
    question: Must a player capture when able?
    values:
      no: The written rules lay down no such duty.
      yes: Datta and Herklots both liken the game to draughts.

clauses:
  - text: The board is five lines by five with a cross in each quarter, and a triangle at either end.
    basis: summarised
    quotes:
      - rules: {length: 79, hash: a8a72c47753e0259}
    board:
      - grid: {from: a3, to: e7, diagonals: crosses}
      - triangle: {apex: c3, base: a1 c1 e1, crossbars: 1}
      - triangle: {apex: c7, base: a9 c9 e9, crossbars: 1}

  - text: Each side has sixteen pieces, which fill its half of the board. The middle line starts empty.
    basis: attested
    quotes:
      - content: {length: 145, hash: 7a3a077f501c7be8}
    setup: {mughals: home-rows-4, pathans: home-rows-4}

  - text: In some places each triangle has a second crossbar, and each side nineteen pieces.
    basis: attested
    quotes:
      - content: {length: 98, hash: 32c3626c0a2b55f4}
    played: no

  - text: The Mughals begin.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: mughals

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 42, hash: f6c205bf54ce2514}
    step: any

  - text: Or it hops along a line over an enemy to the empty point beyond, and captures it.
    basis: summarised
    quotes:
      - rules: {length: 42, hash: cb973572cef205fd}
    hop: enemy
    capture: hop

  - text: One turn may take several pieces.
    basis: attested
    quotes:
      - content: {length: 47, hash: be208ffb8f20843c}
    chain: may-stop

  - text: Nobody has to capture.
    when: {compulsory: no}
    basis: inferred
    because: The written rules lay down no such duty.
    compulsory: no

  - text: A player who can capture must do so.
    when: {compulsory: yes}
    basis: inferred
    because: Datta likens the game to draughts, which usually obliges a player to capture.
    quotes:
      - content: {length: 27, hash: 9d39f9a9235fbec7}
    compulsory: yes

  - text: A side loses when it has no pieces left, or cannot move.
    basis: summarised
    quotes:
      - rules: {length: 81, hash: f327c2783612c763}
    lose-with: 0
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
