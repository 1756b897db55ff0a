format: 1
id: hnefatafl-copenhagen
version: 1
name: Hnefatafl (listed as Copenhagen)
game: hnefatafl
evidence: DLP.Evidence.1117
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites the Cyningstan website and Murray 1951, pages 55-64.
caveat: >-
  These rules are modern, and play exactly as Hnefatafl (Fetlar) does. They reached this archive under the name Copenhagen, but
  the Digital Ludeme Project's text for them is its Fetlar text, and is labelled Fetlar. The Copenhagen rules themselves were
  not consulted, so do not take this for a statement of them. Norse verse and finds show a king, his men and their attackers, on
  boards of 7 or 13 to a side where the size is recorded. No record here gives a move, a way of capturing or a board of 11.

sides:
  attackers: {piece: attacker}
  defenders: {piece: defender}

options:
  crossing:
    question: May a soldier slide across the empty throne?
    values:
      yes: The written rules only keep him from standing there.
      no: Ludii stops him short of it.
  hostile:
    question: Do the throne and the corners help to capture?
    values:
      no: The written rules speak only of capture between pieces.
      empty: While empty. Linnaeus gives the castle such a part in tablut.
      always: Even the throne with the king on it, as in Ludii.
  edge:
    question: Can the king be taken on the edge of the board?
    values:
      no: The written rules ask for four sides, and there he has only three.
      yes: They might mean every side that he has.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {crossing: no, hostile: always}

clauses:
  - text: The board has eleven squares by eleven.
    basis: reported
    board:
      - squares: {at: a1..k11}

  - text: >-
      The middle square, here called the throne, and the four corners are marked, as on the board carved on the Ockelbo
      runestone.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.821
        rules: {length: 48, hash: ded67d1c3df3c69d}
    zones: {throne: f6}

  - text: >-
      One side is a king, with the men who shelter him. The other side attacks him. In Murray's answer to a riddle, he is the
      hnefi.
    basis: summarised
    quotes:
      - rules: {length: 56, hash: dd2626258c1f878d}
      - content: {length: 46, hash: a3597650c7b57dac}
      - evidence: DLP.Evidence.1118
        content: {length: 31, hash: 30b3e006af48ff7f}
    side: defenders
    kinds: {defender: plain, king: king}

  - text: The king starts on the throne, with twelve defenders round him. Six attackers start at the middle of each edge.
    basis: inferred
    because: The written rules give the numbers, and call the defenders' array a cross. The exact squares are Ludii's.
    setup:
      attackers: a4..a8 b6 k4..k8 j6 d1..h1 f2 d11..h11 f10
      defenders: d6 e5 e6 e7 f4 f5 f7 f8 g5 g6 g7 h6 f6=king

  - text: The attackers begin.
    basis: conjectured
    because: The written rules name no first player. Ludii starts with the attackers.
    first: attackers

  - text: Any piece slides along a row or column, as far as the way is clear.
    basis: reported
    slide: orthogonal

  - text: A soldier of either side may not stop on the throne or in a corner.
    basis: reported
    barred: throne corners

  - text: Nor may a soldier slide across the throne.
    when: {crossing: no}
    basis: conjectured
    because: The written rules do not say whether he may. Ludii forbids it.
    impassable: throne

  - text: The king alone is free to use those five squares.
    basis: reported
    side: defenders
    kind: king
    barred: nowhere
    impassable: nowhere

  - text: A soldier is captured when the enemy's move shuts him between two enemies, in a row or column.
    basis: reported
    capture: custodial

  - text: A corner, or the empty throne, can stand in for an enemy.
    when: {hostile: empty}
    basis: conjectured
    because: The written rules do not give this. Linnaeus's castle captures in such a way.
    hostile: throne corners

  - text: A corner or the throne can stand in for an enemy, even with the king on it.
    when: {hostile: always}
    basis: conjectured
    because: The written rules do not give this, but Ludii plays it.
    hostile: {at: throne corners, even-occupied: yes}

  - text: The king is captured only when enclosed on four sides, so he is safe on the edge.
    when: {edge: no}
    basis: reported
    side: defenders
    kind: king
    surround: anywhere

  - text: The king is captured only when enclosed on four sides, or on the edge, on the three that he has.
    when: {edge: yes}
    basis: conjectured
    because: The written rules ask for four sides, and do not speak of the edge.
    side: defenders
    kind: king
    surround: {at: anywhere, edge-counts: yes}

  - text: The attackers win by capturing the king.
    basis: inferred
    because: The written rules say how he is captured, and give the attackers no other aim. A Norse verse speaks of his fall.
    quotes:
      - evidence: DLP.Evidence.1116
        content: {length: 29, hash: 88baee6848470e58}
    side: defenders
    kind: king
    royal: capture

  - text: The defenders win when the king reaches a corner.
    basis: reported
    side: defenders
    kind: king
    reach: corners

  - text: A side that cannot move loses. The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. The two limits are borrowed from modern chess.
    blocked: loses
    repetition: 3
    quiet: 100
