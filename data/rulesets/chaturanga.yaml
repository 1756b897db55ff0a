format: 1
id: chaturanga
version: 1
name: Chaturanga
evidence: DLP.Evidence.753
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Bock-Raming 1996 and Murray 1913, pages 51-94.
caveat: >-
  The Digital Ludeme Project names these rules after the Manasollasa, of the twelfth century, but its chariot and elephant do not
  move as that book says. The reading "As the Manasollasa has it" follows the book. The words quoted are Bock-Raming's German
  translation, with the translator's brackets.

sides:
  white: {name: White}
  black: {name: Black}

options:
  army:
    question: How do the chariot and the elephant move?
    values:
      written: By the written rules, the chariot is a rook, and the elephant leaps two squares straight.
      manasollasa: By the Manasollasa, the chariot leaps two squares diagonally, and the elephant ranges along rows and columns.
  promotion:
    question: Where does a foot soldier become a minister?
    values:
      eighth: On the far row, like the chess pawn to which the written rules liken it. The translator's gloss also names that row.
      sixth: Verse 567 promotes it once it has gone four rows, which from the second is the sixth.
  kings:
    question: Do the kings start on the same column?
    values:
      no: The written rules give one order for the back row. Read from each player's left, as in Ludii, it sets them crosswise.
      yes: The Manasollasa does not say which middle square is the king's.

readings:
  source:
    name: As the Manasollasa has it
    options: {army: manasollasa, promotion: sixth}

clauses:
  - text: >-
      The board has eight squares by eight. Each side has a raja (king), a mantri (minister), two gajas (elephants),
      two ashvas (horses), two rathas (chariots) and eight bhatas (foot soldiers).
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1154
        content: {length: 45, hash: 421fe73ff15570ac}
      - rules: {length: 88, hash: 0dd8ee1673a5f608}
    board:
      - squares: {at: a1..h8}
    kinds: {bhata: soldier, ratha: chariot, ashva: horse, gaja: elephant, mantri: counsellor, raja: king}

  - text: >-
      The rathas start in the corners, then inwards the ashvas and gajas, with the raja and mantri in the middle.
      The bhatas fill the second row. Each raja faces the enemy's mantri.
    when: {kings: no}
    basis: inferred
    because: Verses 560 to 562 give all but the order of raja and mantri. The written rules' order is read from each player's left.
    quotes:
      - content: {length: 99, hash: e126a4c3bd9e6c19}
      - content: {length: 37, hash: 95e0b4a7c38cbaff}
    setup:
      white: a2..h2 a1=ratha b1=ashva c1=gaja d1=mantri e1=raja f1=gaja g1=ashva h1=ratha
      black: a7..h7 a8=ratha b8=ashva c8=gaja d8=raja e8=mantri f8=gaja g8=ashva h8=ratha

  - text: >-
      The rathas start in the corners, then inwards the ashvas and gajas, with the raja and mantri in the middle.
      The bhatas fill the second row. Each raja faces the enemy's raja.
    when: {kings: yes}
    basis: inferred
    because: Verses 560 to 562 give all but the order of raja and mantri. The written rules' order is read from White's left.
    quotes:
      - content: {length: 99, hash: e126a4c3bd9e6c19}
      - content: {length: 37, hash: 95e0b4a7c38cbaff}
    setup:
      white: a2..h2 a1=ratha b1=ashva c1=gaja d1=mantri e1=raja f1=gaja g1=ashva h1=ratha
      black: a7..h7 a8=ratha b8=ashva c8=gaja d8=mantri e8=raja f8=gaja g8=ashva h8=ratha

  - text: White begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: white

  - text: The raja steps one square in any direction.
    basis: attested
    quotes:
      - content: {length: 53, hash: 66b2130560281b30}
    kind: raja
    step: any

  - text: The mantri steps one square diagonally.
    basis: attested
    quotes:
      - content: {length: 44, hash: a9c46473ac250de8}
    kind: mantri
    step: diagonal

  - text: The ashva leaps like the modern knight.
    basis: inferred
    because: >-
      The summary gives the knight's move, but notes that the book does not speak of jumping. The written rules liken it to
      the chess knight, which jumps.
    quotes:
      - rules: {length: 49, hash: c3f8bfe38f616769}
      - content: {length: 59, hash: 3bbff2a4ca2b993d}
    kind: ashva
    leap: 1 2

  - text: The ratha slides along a row or column, as far as the way is clear.
    when: {army: written}
    basis: reported
    kind: ratha
    slide: orthogonal

  - text: The gaja leaps exactly two squares along a row or column, over anything.
    when: {army: written}
    basis: reported
    kind: gaja
    leap: 0 2

  - text: The ratha goes diagonally, skipping one square.
    when: {army: manasollasa}
    basis: attested
    quotes:
      - content: {length: 65, hash: 039a42349d43b368}
    kind: ratha
    leap: 2 2

  - text: The gaja goes any distance along a row or column, and may leap over pieces on the way.
    when: {army: manasollasa}
    basis: attested
    quotes:
      - rules: {length: 45, hash: 55c0c03375b862b4}
      - content: {length: 55, hash: 80d7bbb4a4fef01f}
    kind: gaja
    leap: [0 1, 0 2, 0 3, 0 4, 0 5, 0 6, 0 7]

  - text: The bhata steps one square straight ahead, but captures one square diagonally ahead.
    basis: attested
    quotes:
      - content: {length: 67, hash: b13b414aa6598fb2}
      - content: {length: 22, hash: cfcc795f60ccd556}
    kind: bhata
    step: forward
    move-directions: straight-forward
    capture-directions: diagonally-forward

  - text: A bhata that reaches the far row becomes a mantri.
    when: {promotion: eighth}
    basis: inferred
    because: The written rules liken it to a chess pawn, but give no promotion. The Manasollasa makes it a minister.
    quotes:
      - content: {length: 47, hash: 4481eaa78237bd4a}
      - content: {length: 23, hash: abd7fb6207237ef2}
    kind: bhata
    promote: mantri

  - text: A bhata that has gone four rows, and so stands on the sixth, becomes a mantri.
    when: {promotion: sixth}
    basis: inferred
    because: The four rows are here counted from where it starts. The translator's gloss on the same verse speaks of the eighth row.
    quotes:
      - content: {length: 70, hash: dc842458c122b3bd}
    kind: bhata
    promote:
      white: {to: mantri, at: a6..h6}
      black: {to: mantri, at: a3..h3}

  - text: A piece captures an enemy by moving onto its square.
    basis: attested
    quotes:
      - content: {length: 64, hash: b25e6e17ea26961e}
    capture: onto

  - text: The raja is never captured, and may not stay in check. A side whose raja cannot escape check loses.
    basis: attested
    quotes:
      - content: {length: 121, hash: ef16841ca8c5f954}
      - content: {length: 101, hash: 3d2e412ba1600113}
    kind: raja
    royal: check

  - text: A side that is not in check, but has no move, also loses.
    basis: inferred
    because: >-
      The written rules end the game when a raja has no safe move, and do not ask that he be in check. The Manasollasa does
      not bear this out. Verses 600 to 604 give three kinds of win, and in each the king is under attack.
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 200 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. The limits are adapted from modern chess, for slower pieces.
    repetition: 3
    quiet: 200
