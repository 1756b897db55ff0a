format: 1
id: adugo
version: 1
name: Adugo
evidence: DLP.Evidence.748
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Lima 2004.
caveat: >-
  The passage from Lima gives fifteen dogs, the jaguar's aim and its cornering. The board, the moves and the count of fourteen
  are the Digital Ludeme Project's.

sides:
  jaguar: {piece: jaguar}
  dogs: {piece: dog}

options:
  chain:
    question: May the jaguar capture more than once in a turn?
    values:
      no: The written rules do not speak of a second hop in a turn.
      may-stop: The written rules do not forbid it, and kindred games allow it.

clauses:
  - text: The board is five lines by five with a cross in each quarter. A triangle with a cross of its own touches one side.
    basis: reported
    board:
      - grid: {from: a3, to: e7, diagonals: crosses}
      - triangle: {apex: c3, base: a1 c1 e1, crossbars: 1}

  - text: The jaguar starts in the centre. Fourteen dogs fill the rest of its row, and the two rows farthest from the triangle.
    basis: inferred
    because: The summary gives the numbers. The layout is that of the Digital Ludeme Project's playable version.
    quotes:
      - rules: {length: 41, hash: bfd3032ffde53787}
    setup: {jaguar: c5, dogs: a6..e7 a5 b5 d5 e5}

  - text: Lima counts fifteen dogs.
    basis: attested
    quotes:
      - content: {length: 39, hash: 9377bfd5dfb560e3}
    played: no

  - text: The jaguar begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: jaguar

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 82, hash: d2226201db292283}
    step: any

  - text: The jaguar may instead hop over a dog, and so captures it. It wins by taking every dog.
    basis: summarised
    quotes:
      - rules: {length: 56, hash: a488b0d2de195c77}
    hop: {jaguar: enemy}
    capture: {jaguar: hop}
    lose-with: {dogs: 0}

  - text: The jaguar hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The written rules give capture by hopping, and do not speak of a second hop in a turn.
    side: jaguar
    chain: no

  - text: The jaguar may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: The written rules do not forbid it, and kindred games allow it.
    side: jaguar
    chain: may-stop

  - text: The dogs win when the jaguar is cornered and cannot move.
    basis: attested
    quotes:
      - content: {length: 103, hash: 02238ad10b4c4489}
    blocked: {jaguar: loses}

  - text: If the dogs cannot move, they pass.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: {dogs: passes}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
