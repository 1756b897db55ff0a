format: 1
id: jekab
version: 1
name: Jekab
evidence: DLP.Evidence.1229
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Danilovic and de Voogt 2020: 6-8."

sides:
  light: {piece: piece}
  dark: {piece: piece}

options:
  take-off:
    question: When do jumped pieces leave the board?
    values:
      at-end: The summary forbids jumping a piece twice, which could happen only if it stayed.
      at-once: The summary does not say that they stay.
  king:
    question: Must a king choose the way that takes most?
    values:
      most: The summary demands of kings, and of them alone, that they take all they can.
      any: It also leaves the choice of capture to the player, so it may only forbid stopping short.

clauses:
  - text: The board has eight squares by eight, and all play is along its diagonals. A piece is a man until it is crowned king.
    basis: inferred
    because: The summary gives the size, and a man's diagonal step. That jumps and kings keep to diagonals is usual in checkers.
    quotes:
      - rules: {length: 8, hash: e8ee46e1c741e405}
      - content: {length: 34, hash: 475aba66f20c7ee1}
    board:
      - squares: {at: a1..h8}
    kinds:
      man: {symbol: plain, piece: man, pieces: men}
      king: king
    directions: diagonal

  - text: Each side has twelve men, on the dark squares of its three nearest rows. Its right-hand corner is empty.
    basis: summarised
    quotes:
      - rules: {length: 121, hash: c91efc3382113e21}
    setup:
      light: a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3
      dark: b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: A man steps forward to an empty neighbouring square.
    basis: summarised
    quotes:
      - rules: {length: 36, hash: 539de6f7eb726654}
    kind: man
    step: forward

  - text: A piece captures by jumping an enemy, forward or backward.
    basis: summarised
    quotes:
      - rules: {length: 76, hash: 1e02bfd43d873974}
    hop: enemy
    capture: hop

  - text: A side that can capture must do so, but may choose among its captures.
    basis: summarised
    quotes:
      - rules: {length: 87, hash: 1e133a80326bbe9c}
    compulsory: yes

  - text: A piece that has captured must go on jumping for as long as it can.
    basis: inferred
    because: The summary allows several captures, and makes capturing a duty.
    quotes:
      - rules: {length: 39, hash: c1fefcd862eb1706}
    chain: must-continue

  - text: A king that captures must go the way that takes the most pieces.
    when: {king: most}
    basis: inferred
    because: The summary has a king take all that it can in a sequence. That is read here as choosing the longest.
    quotes:
      - rules: {length: 42, hash: 4f5c0b9efb36e6ab}
    kind: king
    take-most: yes

  - text: Jumped pieces stay in the way until the turn ends, and none is jumped twice.
    when: {take-off: at-end}
    basis: inferred
    because: A ban on jumping a piece twice is needed only if the piece stays.
    quotes:
      - rules: {length: 29, hash: 5adea4c928844f4c}
    take-off: at-end

  - text: Each piece leaves the board as it is jumped.
    when: {take-off: at-once}
    basis: conjectured
    because: The summary does not say when pieces are lifted.
    take-off: at-once

  - text: A man is crowned as soon as it touches the far row, and goes on in the same turn as a king.
    basis: attested
    quotes:
      - content: {length: 89, hash: 37fdc4dc6ec3b748}
    kind: man
    promote: {to: king, during-chain: yes}

  - text: A king slides any distance, forward or back, and may cross empty squares before and after the piece that it jumps.
    basis: summarised
    quotes:
      - rules: {length: 74, hash: e3edc6615ec26f03}
    kind: king
    slide: any
    long-hop: yes

  - text: A side wins by taking every enemy piece.
    basis: summarised
    quotes:
      - rules: {length: 50, hash: a54740f4f18b7445}
    lose-with: 0

  - text: A side that cannot move loses.
    basis: conjectured
    because: Neither the record nor the written rules cover it. Those of International Draughts count it a loss.
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
