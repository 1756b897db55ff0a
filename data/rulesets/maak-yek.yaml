format: 1
id: maak-yek
version: 1
name: Maak Yek
evidence: DLP.Evidence.1290
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's written rules of 2023, for which it cites Low 1839: 382-383.

sides:
  light: {piece: light man, pieces: light men}
  dark: {piece: dark man, pieces: dark men}

options:
  rows:
    question: Can a whole row of enemies be taken between two men?
    values:
      no: The written rules have an enemy on both sides of each piece that is taken.
      yes: Low has one or more taken, so long as there is no gap.

readings:
  source:
    name: As Low describes it
    options: {rows: yes}
  dlp-playable:
    name: As Ludii plays it
    options: {rows: yes}

clauses:
  - text: The board has eight squares by eight.
    basis: summarised
    quotes:
      - rules: {length: 8, hash: e8ee46e1c741e405}
    board:
      - squares: {at: a1..h8}

  - text: Each side's sixteen men fill its first and third rows.
    basis: attested
    quotes:
      - content: {length: 63, hash: 548386550383252c}
    setup: {light: a1..h1 a3..h3, dark: a8..h8 a6..h6}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: A man moves along a row or column, as far as the player likes.
    basis: summarised
    quotes:
      - rules: {length: 33, hash: 3ee5984ba0d62cb2}
      - content: {length: 61, hash: cc3972cde52a645a}
    slide: orthogonal

  - text: A move takes an enemy that it shuts between two men. It also takes two enemies if it ends between them.
    basis: attested
    quotes:
      - content: {length: 62, hash: 330424c7f9e332d6}
      - content: {length: 60, hash: a3f2782cab401a76}
    capture: custodial intervention

  - text: Several enemies in an unbroken row can be shut in, and are all taken.
    when: {rows: yes}
    basis: attested
    quotes:
      - content: {length: 136, hash: 997e4551a65fe475}
    capture-rows: yes

  - text: Low adds that a man between two enemies takes others in its rear as well. It is not clear which he means.
    basis: attested
    quotes:
      - content: {length: 45, hash: ecc24d9d64e37e3f}
    played: no

  - text: A side wins by taking every enemy man.
    basis: summarised
    quotes:
      - rules: {length: 39, hash: c863ebec5dd9522d}
    lose-with: 0

  - text: A side that cannot move passes.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: The written rules do not end a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
