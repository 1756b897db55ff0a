format: 1
id: pong-hau-ki
version: 1
name: Pong Hau K'i
evidence: DLP.Evidence.1005
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Culin 1895: 101."
caveat: >-
  Culin's rules are for the Korean ou-moul-ko-no, and of the Chinese game he gives only a name and a diagram. Gupta's are for
  do-guti, in the Punjab. The Digital Ludeme Project files all three as one game. No diagram is held, and no record says
  which sides of the square the stones start on.

sides:
  light: {piece: light stone, home: top}
  dark: {piece: dark stone, home: bottom}

options:
  opening:
    question: How do the stones come onto the board?
    values:
      set: They start in place, as in the written rules. It is one of Culin's two ways.
      placed: They are placed by turns. It is Culin's other way, and Gupta's only one.

readings:
  source:
    name: With the stones placed, as Culin and Gupta allow
    options: {opening: placed}

clauses:
  - text: The board is a square whose corners are joined to its centre. One side of the square is barred.
    basis: attested
    quotes:
      - content: {length: 94, hash: 2f66077d9258ef4d}
    board:
      - lines: [a3 a1 c1 c3, a1 b2 c3, a3 b2 c1]

  - text: Each player has two stones, and the pairs start on opposite sides of the square.
    when: {opening: set}
    basis: summarised
    quotes:
      - content: {length: 22, hash: e9e2e67b11f20efa}
      - evidence: DLP.Evidence.1006
        rules: {length: 37, hash: 7685dc1b42f1f556}
    setup: {light: a3 c3, dark: a1 c1}

  - text: Each player has two stones, which are set down by turns on any empty point.
    when: {opening: placed}
    basis: attested
    quotes:
      - content: {length: 52, hash: 6a98f479a2ca3805}
      - evidence: DLP.Evidence.1007
        content: {length: 62, hash: 67cc44ca19bb91ea}
    hand: 2

  - text: Light begins.
    basis: conjectured
    because: The records name no first player.
    first: light

  - text: In a turn, one stone steps along a line to the empty point.
    basis: attested
    quotes:
      - content: {length: 46, hash: 9ef59665cc8d2ede}
      - evidence: DLP.Evidence.1007
        content: {length: 42, hash: db51eb56f1dd223e}
    step: any

  - text: Nothing is ever captured.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.1007
        content: {length: 42, hash: fd86ec256bad7bd4}
    capture: none

  - text: A side that cannot move loses.
    basis: attested
    quotes:
      - content: {length: 64, hash: e307f9954993eb22}
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns of moving.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
