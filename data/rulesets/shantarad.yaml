format: 1
id: shantarad
version: 1
name: Shantarad
evidence: DLP.Evidence.868
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's written rules of 2023, for which it cites Marin 1931: 505-506.

sides:
  light: {piece: light stone}
  dark: {piece: dark stone}

options:
  chain:
    question: Must a stone that can capture again do so?
    values:
      may-stop: The written rules allow further captures, and Marin says that the player can go on.
      must-continue: Neither says that the player may stop.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {chain: must-continue}

clauses:
  - text: The board has five squares by five.
    basis: attested
    quotes:
      - content: {length: 36, hash: 6e9e05bdc906240d}
    board:
      - squares: {at: a1..e5}

  - text: Each side has twelve stones, and puts down two in a turn.
    basis: attested
    quotes:
      - content: {length: 59, hash: 3fa23d70250d7d8f}
    hand: 12
    place-at-once: 2

  - text: A stone may be put on any empty square but the middle one, the deh.
    basis: attested
    quotes:
      - content: {length: 61, hash: ba67421a000aff4c}
    place: anywhere but c3

  - text: Light places first.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: The side that placed last is the first to move.
    basis: attested
    quotes:
      - content: {length: 43, hash: e1cdd54f7d4bd7a5}
    first-to-move: dark

  - text: A stone moves one square along a row or column.
    basis: attested
    quotes:
      - content: {length: 57, hash: 8e3515381f270463}
    step: orthogonal

  - text: A move takes each enemy that it shuts between two stones. A stone may step between two enemies unharmed.
    basis: attested
    quotes:
      - content: {length: 92, hash: f7128d220591df7d}
      - content: {length: 34, hash: a52314d850d00590}
      - content: {length: 62, hash: 6a92eca38d8feead}
    capture: custodial

  - text: After a capture, the same stone goes on for as long as it can capture again.
    when: {chain: must-continue}
    basis: conjectured
    because: >-
      Marin lets the player go on. That he must, and with the same stone, is how the Digital Ludeme Project's playable version
      has it.
    chain: must-continue

  - text: After a capture, the same stone may go on for as long as it can capture again.
    when: {chain: may-stop}
    basis: inferred
    because: Marin lets the player go on capturing. He does not say whether another stone may do it.
    quotes:
      - content: {length: 69, hash: 556d02124d8f5109}
    chain: may-stop

  - text: A stone on the deh is safe.
    basis: attested
    quotes:
      - content: {length: 27, hash: 864204f82d769d16}
    safe: c3

  - text: When a side cannot move, the enemy moves again.
    basis: attested
    quotes:
      - content: {length: 76, hash: adc5ccb26ffc01b9}
    blocked: passes

  - text: That extra move has to open a way for the blocked side.
    basis: attested
    quotes:
      - content: {length: 31, hash: c588addcbcb31692}
    played: no

  - text: A side wins by taking every enemy stone.
    basis: reported
    lose-with: 0

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: The written rules do not end a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
