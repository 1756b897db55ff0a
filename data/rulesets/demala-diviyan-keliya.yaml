format: 1
id: demala-diviyan-keliya
version: 2
name: Demala Diviyan Keliya
evidence: DLP.Evidence.760
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Parker 1909: 581.
caveat: >-
  Included for comparison. For the board and the play, Parker refers back to a passage that the archive
  does not hold. The rules follow the record's summary and the Digital Ludeme Project's playable
  version.

sides:
  leopards: {piece: leopard}
  dogs: {piece: dog}

clauses:
  - text: >-
      The board is a triangle with four lines from its tip. Three crossbars run out past its sides, and
      are joined at their ends.
    basis: reported
    board:
      - columns: 0 1 2 2.667 3 3.333 3.667 4 4.333 4.667 5 5.333 6 7 8
      - rows: 0 2 4 6 8
      - triangle: {apex: h5, base: a1 d1 l1 o1, crossbars: 3}
      - lines: [a2 o2 o4 a4 a2, a3 o3]

  - text: Some players lengthen the lines to make a further set of points. That board is not played here.
    basis: attested
    quotes:
      - content: {length: 88, hash: 583459dc17fc2eda}
    played: no

  - text: Three leopards face fifteen dogs.
    basis: attested
    quotes:
      - content: {length: 65, hash: aa3bff26af46b3de}

  - text: The leopards start on the tip and the two middle points below it.
    basis: reported
    setup: {leopards: h5 g4 i4}

  - text: The fifteen dogs are placed one at a time.
    basis: summarised
    quotes:
      - rules: {length: 14, hash: cd50ee1c5e1dfcac}
      - rules: {length: 80, hash: 59894b8005cb338d}
    hand: {dogs: 15}

  - text: The leopards play first.
    basis: reported
    first: leopards

  - text: A side with nothing left to place steps one piece along a line to a neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 38, hash: bef8ed8010ad2264}
      - rules: {length: 76, hash: 790811e45ad83d35}
    step: any

  - text: A leopard captures a dog by hopping over it, as in draughts.
    basis: summarised
    quotes:
      - rules: {length: 49, hash: cd83ca9d00d45da7}
    side: leopards
    hop: enemy
    capture: hop

  - text: A leopard hops only once in a turn.
    basis: reported
    side: leopards
    chain: no

  - text: The dogs win when no leopard can move.
    basis: summarised
    quotes:
      - rules: {length: 50, hash: 939fc08dfa98d921}
    side: leopards
    blocked: loses

  - text: The dogs lose once eight of the fifteen are taken. That leaves 7, counting any still to be placed.
    basis: summarised
    quotes:
      - rules: {length: 54, hash: d4af9c2240bbcf18}
    side: dogs
    lose-with: 7

  - text: If the dogs cannot move, they pass.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    side: dogs
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
