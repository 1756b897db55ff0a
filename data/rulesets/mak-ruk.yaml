format: 1
id: mak-ruk
version: 1
name: Mak Ruk
evidence: DLP.Evidence.1289
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Low 1839, pages 374-379.
caveat: >-
  The written rules depart from Low, whom they cite, on the moves of the khoon and the met and on where a bea is promoted.
  The default follows them. For the game that Low describes, choose the reading "As Low has it". His count against a lone
  khoon is stated below, but not played. Some of Low's own words are labelled a summary, because of how the record's quotation
  marks fall.

sides:
  white: {name: White}
  black: {name: Black}

options:
  khoon:
    question: May the khoon step diagonally?
    values:
      orthogonal: The written rules give him only rows and columns.
      any: Low lets him go one square in every direction.
  met:
    question: May the met step straight ahead after its first move?
    values:
      yes: The written rules let it.
      no: Low keeps it to the diagonals.
  promotion:
    question: Where does a bea become a met?
    values:
      eighth: The written rules say the far edge.
      sixth: Low says the row on which the enemy's beas start.

readings:
  source:
    name: As Low has it
    options: {khoon: any, met: no, promotion: sixth}

clauses:
  - text: >-
      The board has eight squares by eight. Each side has a khoon (king), a met (minister), two khons (supporters),
      two maas (horses), two rooas (ships) and eight beas (cowries).
    basis: summarised
    quotes:
      - rules: {length: 67, hash: c734760df30f05ee}
      - rules: {length: 7, hash: e72477c73e6d5c2d}
      - rules: {length: 8, hash: 35a31e095015b50c}
      - rules: {length: 7, hash: c634394a2e599c93}
      - rules: {length: 8, hash: dcf6944bc2a764ae}
      - rules: {length: 7, hash: 9d9f5c36b4eb39be}
    board:
      - squares: {at: a1..h8}
    kinds:
      bea: soldier
      rooa: chariot
      maa: horse
      khon: elephant
      met: counsellor
      unmoved-met: {symbol: counsellor, piece: met, pieces: mets}
      khoon: king

  - text: The back row is set as in modern chess, but with each met on its khoon's right. The beas fill the third row.
    basis: attested
    quotes:
      - content: {length: 72, hash: 409fea7ebfbcc1b9}
      - content: {length: 29, hash: 837bc825255079f6}
      - content: {length: 29, hash: b2a5b030c4dea881}
    setup:
      white: a3..h3 a1=rooa b1=maa c1=khon d1=khoon e1=unmoved-met f1=khon g1=maa h1=rooa
      black: a6..h6 a8=rooa b8=maa c8=khon d8=unmoved-met e8=khoon f8=khon g8=maa h8=rooa

  - text: White begins.
    basis: conjectured
    because: Neither Low's words in the record nor the written rules name a first player.
    first: white

  - text: The khoon steps one square along a row or column.
    when: {khoon: orthogonal}
    basis: inferred
    because: The summary and the written rules give the directions but no distance. Low gives one square.
    quotes:
      - rules: {length: 41, hash: 4b9fe507a578a345}
    kind: khoon
    step: orthogonal

  - text: The khoon steps one square in any direction.
    basis: attested
    quotes:
      - content: {length: 29, hash: 1ae85774d47f5abd}
    when: {khoon: any}
    kind: khoon
    step: any

  - text: The met steps one square diagonally, or one straight ahead.
    basis: summarised
    quotes:
      - rules: {length: 75, hash: 26d2ea1cceab9a54}
    when: {met: yes}
    kind: met unmoved-met
    step: diagonal straight-forward

  - text: The met steps one square diagonally.
    basis: attested
    quotes:
      - content: {length: 71, hash: a49ba03fe48d5566}
    when: {met: no}
    kind: met unmoved-met
    step: diagonal

  - text: On its first move, the met may instead leap two squares straight ahead.
    basis: inferred
    because: Low gives the two squares, but does not say whether the met may pass over a piece, or capture. Here it may do both.
    quotes:
      - content: {length: 44, hash: 5c95f8f860d0633a}
    kind: unmoved-met
    leap: {by: 0 2, directions: straight-forward}
    promote: {to: met, at: anywhere}

  - text: The khon steps one square diagonally, or one straight ahead. It cannot capture backwards.
    basis: summarised
    quotes:
      - rules: {length: 86, hash: 9d3b0fa9c00aebd8}
    kind: khon
    step: diagonal straight-forward
    capture-directions: forward

  - text: The maa leaps like the modern knight.
    basis: attested
    quotes:
      - content: {length: 61, hash: 37e18ceb20502ad6}
    kind: maa
    leap: 1 2

  - text: The rooa slides along a row or column, like the modern rook.
    basis: attested
    quotes:
      - content: {length: 56, hash: 399596c86fcac8b9}
    kind: rooa
    slide: orthogonal

  - text: The bea steps one square straight ahead, but captures one square diagonally ahead.
    basis: attested
    quotes:
      - content: {length: 20, hash: 229e51e6abd72521}
      - content: {length: 61, hash: 97ced4ee7b857f06}
    kind: bea
    step: forward
    move-directions: straight-forward
    capture-directions: diagonally-forward

  - text: A bea that reaches the far row becomes a met.
    basis: summarised
    quotes:
      - rules: {length: 60, hash: c2c117d1ddf634a0}
    when: {promotion: eighth}
    kind: bea
    promote: met

  - text: A bea becomes a met on the row where the enemy's beas start.
    basis: attested
    quotes:
      - content: {length: 62, hash: 71bd22d4ba3421ab}
    when: {promotion: sixth}
    kind: bea
    promote:
      white: {to: met, at: a6..h6}
      black: {to: met, at: a3..h3}

  - text: A piece captures an enemy by moving onto its square.
    basis: inferred
    because: Low explains the game by English chess, and notes no difference in this.
    capture: onto

  - text: The khoon may not be left in check. A side whose khoon cannot escape check is mated, and loses.
    basis: attested
    quotes:
      - content: {length: 52, hash: 062ee447f64a1727}
    kind: khoon
    royal: check

  - text: If a side is not in check, but has no move, the game is drawn.
    basis: attested
    quotes:
      - content: {length: 27, hash: 8aa83f8d5fffce23}
    blocked: draws

  - text: >-
      A lone khoon must be mated within a count, less the number of pieces on the board. It is 8 moves against two rooas, 16 against
      one, 22 against two khons, 44 against one, and 66 against one maa; Low lists more. Against only a met, the game is drawn.
    basis: attested
    quotes:
      - content: {length: 103, hash: 4c6da5cf52c1c651}
      - content: {length: 182, hash: a27a7a3ba442b14e}
      - content: {length: 51, hash: d432625ef25ad4ef}
    played: no

  - text: The game is drawn when a position comes up three times, or after 200 turns with no capture.
    basis: conjectured
    because: Low's count is not played, and covers only a lone khoon. The limits are adapted from modern chess, for slower pieces.
    repetition: 3
    quiet: 200
