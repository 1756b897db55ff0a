format: 1
id: juroku-musashi
version: 1
name: Juroku Musashi
evidence: DLP.Evidence.1233
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Culin 1898: 873-874 and Murray 1951: 101."
caveat: >-
  Culin's text gives the board eight squares by eight, but also only sixteen points round its edge. The second is followed
  here, as in the records' summaries. No figure is held.

sides:
  soldiers: {piece: soldier}
  general: {piece: general}

options:
  chain:
    question: May the general capture more than once in a turn?
    values:
      no: The written rules describe a single hop.
      may-stop: The written rules do not forbid it, and kindred games allow it.
  short-lines:
    question: Has the triangle its two shorter lines?
    values:
      yes: The written rules have them, as has the museum board that Murray copied.
      no: Tsuboi left them out when he drew the board for Murray.
  triangle:
    question: Who may enter the triangle?
    values:
      all: The written rules set no limit, and nor does Culin.
      general: Murray keeps it for the general.

readings:
  source:
    name: With Tsuboi's board, and Murray's ban on soldiers in the triangle
    options: {short-lines: no, triangle: general}

clauses:
  - text: The board is five lines by five with a cross in each quarter. A triangle with a cross of its own touches one side.
    basis: summarised
    quotes:
      - rules: {length: 79, hash: 3daa66315ea8510f}
      - rules: {length: 112, hash: d4d5be3ba28c2606}
    board:
      - columns: 0 2 3 4 5 6 8
      - rows: 0 1 2 4 6 8 10
      - lines: [a3 b3 d3 f3 g3, a4 b4 d4 f4 g4, a5 b5 d5 f5 g5, a6 b6 d6 f6 g6, a7 b7 d7 f7 g7]
      - lines: [a3 a7, b3 b7, d1 d7, f3 f7, g3 g7, a3 g7, a7 g3, d3 g5, g5 d7, d7 a5, a5 d3]
      - lines: [d3 c2 b1, d3 e2 f1, b1 f1, c2 d2 e2]

  - text: Two shorter lines run from the ends of the crossbar to the middle of the triangle's base.
    when: {short-lines: yes}
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1232
        rules: {length: 105, hash: 9d1788f585dbebd2}
    board:
      - lines: [c2 d1 e2]

  - text: Sixteen soldiers stand round the edge of the square, and the general at its centre.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.1232
        content: {length: 99, hash: 812b53cd9c2303d9}
    setup: {soldiers: a3..a7 g3..g7 b3 d3 f3 b7 d7 f7, general: d5}

  - text: The soldiers begin.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: soldiers

  - text: In a turn, one piece takes a step along a line.
    basis: attested
    quotes:
      - content: {length: 51, hash: e95584ac1723f980}
    step: any

  - text: The soldiers may not enter the triangle.
    when: {triangle: general}
    basis: attested
    quotes:
      - content: {length: 34, hash: 738d4c0cb4a17e1b}
    side: soldiers
    barred: b1..f1 c2..e2

  - text: Only the general captures, by hopping over a soldier.
    basis: attested
    quotes:
      - content: {length: 68, hash: 54ef2689e2a05ffd}
    side: general
    hop: enemy
    capture: hop

  - text: The general hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The written rules describe one hop, and do not speak of a second.
    side: general
    chain: no

  - text: The general may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: The written rules do not forbid it, and kindred games allow it.
    side: general
    chain: may-stop

  - text: The general wins by taking every soldier, and loses if he cannot move.
    basis: attested
    quotes:
      - content: {length: 89, hash: 2cf6b6de3d6fae02}
    lose-with: {soldiers: 0}
    blocked: {general: loses}

  - text: Murray has the general lose as soon as he is shut into the triangle.
    basis: attested
    quotes:
      - content: {length: 64, hash: 88bfc66359a29458}
    played: no

  - text: If the soldiers cannot move, they pass.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: {soldiers: passes}

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
