format: 1
id: brandub
version: 1
name: Brandub (Nielsen)
evidence: DLP.Evidence.764
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites the Cyningstan website and Murray 1951, page 35.
caveat: >-
  These rules are modern. The Digital Ludeme Project credits them to Nielsen, and classes them as suggested. The one record is
  an Irish poem, which likens a king to the branán on the middle square, with four men about him and five squares that are
  properly his. It gives no size of board, no attackers, and no way to capture or win.

sides:
  attackers: {piece: attacker}
  defenders: {piece: defender}

options:
  crossing:
    question: May a piece slide across the empty middle square?
    values:
      yes: The written rules only forbid landing there.
      no: They do not say that it may be crossed, and in tablut the castle can block.
  centre:
    question: When does the middle square help to capture a defender?
    values:
      empty: Only once the branán has left it, as in Ludii.
      always: The written rules make no exception.

clauses:
  - text: The board has seven squares by seven.
    basis: reported
    board:
      - squares: {at: a1..g7}
    zones: {centre: d4}

  - text: The chief piece, the branán, starts on the middle square, with a defender on each of his four sides.
    basis: inferred
    because: >-
      The poem, in Knott's translation, has him there among four men. It does not say that play begins so, but the written
      rules do.
    quotes:
      - content: {length: 69, hash: 3fca2be795372635}
      - content: {length: 45, hash: 83d0075cf209a67a}
      - content: {length: 111, hash: 220b3ea0e33e7924}
    side: defenders
    kinds:
      defender: plain
      branan: {symbol: king, piece: branán, pieces: branáns}
    setup: c4 e4 d3 d5 d4=branan

  - text: Eight attackers complete the cross, two at the end of each arm. They begin.
    basis: reported
    setup: {attackers: a4 b4 f4 g4 d1 d2 d6 d7}
    first: attackers

  - text: Any piece slides along a row or column, as far as the way is clear.
    basis: reported
    slide: orthogonal

  - text: >-
      The middle square and the corners are closed to attackers and defenders alike. The poem's translation lists five
      squares, in brackets, as the branán's own, but places only the middle one.
    basis: reported
    quotes:
      - content: {length: 67, hash: 14c46da2e9d76b6d}
    barred: centre corners

  - text: The branán may enter a corner, but may not go back to the middle square.
    basis: reported
    side: defenders
    kind: branan
    barred: centre

  - text: No piece may slide across the middle square.
    when: {crossing: no}
    basis: conjectured
    because: The written rules do not say whether it may. Linnaeus says that the castle of tablut can block.
    impassable: centre

  - text: A piece is captured when the enemy's move shuts it between two enemies, in a row or column.
    basis: reported
    capture: custodial

  - text: A corner, or the empty middle square, can stand in for one of the two enemies.
    when: {centre: empty}
    basis: conjectured
    because: The written rules give both as helping to capture, and do not ask that the middle be empty. That limit is Ludii's.
    hostile: centre corners

  - text: A corner or the middle square can stand in for one of the two enemies, even with the branán on it.
    when: {centre: always}
    basis: reported
    hostile: {at: centre corners, even-occupied: yes}

  - text: It takes four attackers to capture the branán on the middle square, and three next to it. Elsewhere he falls like any piece.
    basis: reported
    side: defenders
    kind: branan
    surround: centre c4 e4 d3 d5

  - text: Capturing the branán wins the game for the attackers.
    basis: reported
    side: defenders
    kind: branan
    royal: capture

  - text: The defenders win when the branán reaches a corner.
    basis: reported
    side: defenders
    kind: branan
    reach: corners

  - text: A side that cannot move loses. The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. The two limits are borrowed from modern chess.
    blocked: loses
    repetition: 3
    quiet: 100
