format: 1
id: dala
version: 1
name: Dala
evidence: DLP.Evidence.757
author: Tabularium (model-labelled)
source: >-
  The Digital Ludeme Project's written rules of 2023, for which it cites Davies 1925: 139-140.

sides:
  peeled: {piece: peeled stick}
  unpeeled: {piece: unpeeled stick}

options:
  setting:
    question: Does a line capture while the sticks are being set?
    values:
      counts: The written rules say that it does.
      ignored: Davies speaks only of lines that are made by moves.
  two-left:
    question: What becomes of a side with two sticks?
    values:
      plays-on: The written rules end the game only when a side cannot play.
      loses: It can never make a line, so it can be said to be out of play.

readings:
  source:
    name: As Davies describes it
    options: {setting: ignored}
  dlp-playable:
    name: As Ludii plays it
    options: {two-left: loses}

clauses:
  - text: The board has six rows of six holes.
    basis: attested
    quotes:
      - content: {length: 44, hash: 087f1d5c1091275b}
    board:
      - squares: {at: a1..f6}

  - text: Each side has twelve sticks, and one side's are peeled. The sides take turns to set one in an empty hole.
    basis: attested
    quotes:
      - content: {length: 67, hash: d16d9232463fab53}
      - content: {length: 50, hash: b2d09d17b583a056}
      - content: {length: 22, hash: a590d1be8537c644}
    hand: 12

  - text: The four holes in the middle are filled before any other.
    basis: attested
    quotes:
      - content: {length: 96, hash: 333faa15b6bbda33}
    place-first: c3..d4

  - text: The peeled sticks begin.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: peeled

  - text: Once all are set, a turn moves one stick to the next hole in its row or column.
    basis: summarised
    quotes:
      - rules: {length: 81, hash: eeec1b2208d608b1}
    step: orthogonal

  - text: >-
      A line is just three sticks side by side in a row or column. It is made by bringing them together, or by moving one off
      the end of four. A line counts while the sticks are being set, too.
    when: {setting: counts}
    basis: inferred
    because: >-
      The written rules count lines in both phases. They do not mention diagonals, and Davies treats a four as something other
      than a three.
    quotes:
      - content: {length: 78, hash: f47ed069fae4cdf6}
    line: {length: 3, exactly: yes, directions: orthogonal, by-leaving: yes, while-placing: counts}

  - text: >-
      A line is just three sticks side by side in a row or column. It is made by bringing them together, or by moving one off
      the end of four. A line earns nothing while the sticks are being set.
    when: {setting: ignored}
    basis: inferred
    because: >-
      Davies speaks of lines only after the setting, as made by moves. He does not mention diagonals, and treats a four as
      something other than a three.
    quotes:
      - content: {length: 148, hash: be7ce35231b856a1}
    line: {length: 3, exactly: yes, directions: orthogonal, by-leaving: yes, while-placing: ignored}

  - text: Whoever makes a line takes any one enemy stick. This is a ta'na.
    basis: attested
    quotes:
      - content: {length: 73, hash: 87b3f66c95138980}
      - content: {length: 59, hash: ca623541aa75c797}
    capture: line

  - text: A side that cannot move, or has no sticks left, loses.
    basis: summarised
    quotes:
      - rules: {length: 32, hash: db9cd1b049bfeac5}
    blocked: loses

  - text: A side also loses when it is down to two sticks.
    when: {two-left: loses}
    basis: inferred
    because: The loser is the side that cannot play on, and two sticks can make no line.
    lose-with: 2

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: The written rules do not end a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
