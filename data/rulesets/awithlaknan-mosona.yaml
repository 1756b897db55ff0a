format: 1
id: awithlaknan-mosona
version: 2
name: Awithlaknan Mosona
evidence: DLP.Evidence.751
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's playable version, for which it cites Culin 1907: 801; Stevenson 1903:
  496-497.
caveat: >-
  Included for comparison. The records give only an outline, and their diagrams are not held. The rest
  follows the Digital Ludeme Project's playable version.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board has three parallel lines. Diagonals join the outer two, and cross on the middle one.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.752
        rules: {length: 108, hash: 09e65811afc16d3e}

  - text: The strip is seven crosses long, and closed at the ends.
    basis: reported
    board:
      - lines: [a1 o1 o3 a3 a1, a2 o2]
      - lines:
          - a1 b2 c3 d2 e1 f2 g3 h2 i1 j2 k3 l2 m1 n2 o3
          - a3 b2 c1 d2 e3 f2 g1 h2 i3 j2 k1 l2 m3 n2 o1

  - text: The board may be of any size. Only one size is played here.
    basis: attested
    quotes:
      - content: {length: 87, hash: b970b56519b18245}
    played: no

  - text: Each side has twelve pieces, on its own long edge and the left half of the middle line.
    basis: reported
    setup:
      light: home-row a2..f2
      dark: home-row j2..o2

  - text: Every point but the centre starts with a piece on it.
    basis: summarised
    quotes:
      - rules: {length: 52, hash: 3e1fbb272df405ba}

  - text: Light moves first.
    basis: reported
    first: light

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: inferred
    because: >-
      Stevenson allows any direction along the lines, but gives no distance. Her opening move can only be
      one step.
    quotes:
      - content: {length: 61, hash: b38484845999f90c}
      - content: {length: 30, hash: 88891f09cfc66579}
    step: any

  - text: Or it captures an enemy by hopping over it along a line.
    basis: summarised
    quotes:
      - rules: {length: 52, hash: 32d33b4ae819454b}
    hop: enemy
    capture: hop

  - text: Nobody has to capture.
    basis: reported
    compulsory: no

  - text: A piece hops only once in a turn.
    basis: reported
    chain: no

  - text: A side with no pieces left loses.
    basis: reported
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
