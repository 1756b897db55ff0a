format: 1
id: hat-diviyan-keliya
version: 1
name: Hat Diviyan Keliya
evidence: DLP.Evidence.837
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Ludovisi 1873: 33-34."

sides:
  tiger: {piece: tiger}
  leopards: {piece: leopard}

options:
  tiger:
    question: Where does the tiger start?
    values:
      anywhere: The written rules leave it to the player.
      apex: Ludovisi's player takes the apex, and the record's summary makes that a rule.

readings:
  source:
    name: As Ludovisi describes the opening
    options: {tiger: apex}

clauses:
  - text: The board is a triangle, with a line down the middle and two crossbars.
    basis: attested
    quotes:
      - content: {length: 86, hash: 1253162f09b0e446}
    board:
      - rows: 0 2 4 6
      - triangle: {apex: d4, base: a1 d1 g1, crossbars: 2}

  - text: One tiger plays against seven leopards. The tiger is placed first, and then a leopard after each of its turns.
    basis: attested
    quotes:
      - content: {length: 61, hash: bfe4abde1c3096a2}
      - content: {length: 40, hash: 7ae060d467d82538}
      - content: {length: 55, hash: d87e363edb2a1573}
    hand: {tiger: 1, leopards: 7}
    first: tiger

  - text: The tiger may start on any point.
    when: {tiger: anywhere}
    basis: inferred
    because: Ludovisi gives the apex as the best choice, so there were others.
    quotes:
      - content: {length: 55, hash: 56628f47eec0e2dc}
    place: {tiger: anywhere}

  - text: The tiger starts on the apex.
    when: {tiger: apex}
    basis: summarised
    quotes:
      - rules: {length: 20, hash: ee84f2dac14e0389}
    place: {tiger: d4}

  - text: A side with nothing left to place steps one piece along a line to an empty neighbouring point.
    basis: reported
    step: any

  - text: The tiger may instead hop over one leopard, and so captures it.
    basis: reported
    side: tiger
    hop: enemy
    capture: hop

  - text: The leopards win when the tiger cannot move.
    basis: summarised
    quotes:
      - rules: {length: 31, hash: e604144de52367e0}
    blocked: {tiger: loses}

  - text: The tiger wins when it has taken four leopards.
    basis: inferred
    because: >-
      Ludovisi ends the game when so many are gone that the tiger cannot be checked. He gives no number, and the written rules
      put it at four.
    quotes:
      - content: {length: 84, hash: 8c614d4084fc1734}
    lose-with: {leopards: 3}

  - text: If the leopards cannot move, they pass.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: {leopards: passes}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture or placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
