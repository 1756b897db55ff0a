format: 1
id: english-wari-st-lucia
version: 1
name: English Wari (St. Lucia)
evidence: DLP.Evidence.707
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Herskovits 1932.

sides:
  south: {}
  north: {}

options:
  opening:
    question: Must the first turn move a whole hole into the next?
    values:
      optional: Herskovits says that it may.
      required: The Digital Ludeme Project's rules can be read as leaving only the hole to choose, and Ludii plays so.
  capture:
    question: What is captured?
    values:
      fours: The Digital Ludeme Project's rules take fours.
      twos-and-threes: The passage from Herskovits speaks of twos and threes, as in Oware.

readings:
  source:
    name: With the captures that Herskovits describes
    options: {capture: twos-and-threes}
  dlp-playable:
    name: As the Digital Ludeme Project plays it
    options: {opening: required}

clauses:
  - text: Each side has a row of six holes with four seeds apiece, and a store.
    basis: summarised
    quotes:
      - rules: {length: 22, hash: 382c894ba7a3d6af}
      - rules: {length: 22, hash: b0377810d6e5d47a}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: In its first turn, a side may move all the seeds of one of its holes into the next. It may instead sow as usual, by openings 1 to 6 for its holes from the left.
    when: {opening: optional}
    basis: attested
    quotes:
      - content: {length: 49, hash: 53900c0727a23e88}
      - content: {length: 33, hash: 4940ef0b936cbe9c}
    prepare:
      - {shift: {from: a1, to: hand}, lift: a1}
      - {shift: {from: b1, to: hand}, lift: b1}
      - {shift: {from: c1, to: hand}, lift: c1}
      - {shift: {from: d1, to: hand}, lift: d1}
      - {shift: {from: e1, to: hand}, lift: e1}
      - {shift: {from: f1, to: hand}, lift: f1}
      - {choose: own, shift: {from: chosen, to: next}}

  - text: Each side begins by moving all the seeds of one of its holes into the next.
    when: {opening: required}
    basis: summarised
    quotes:
      - rules: {length: 81, hash: 9c27dea1a065b9b8}
    prepare: {choose: own, shift: {from: chosen, to: next}}

  - text: A player lifts one of their own holes, and sows it anticlockwise. A sowing that goes right round passes over the hole it came from.
    basis: summarised
    quotes:
      - rules: {length: 129, hash: fd9077c56fec2a50}
    direction: anticlockwise
    sow: skip-start

  - text: A lone seed may never be lifted.
    basis: summarised
    quotes:
      - rules: {length: 27, hash: 2396910f28b18c87}
    forbid: {holds: 1}

  - text: A last seed that makes four, in either row, takes them, with any unbroken run of fours before it.
    when: {capture: fours}
    basis: summarised
    quotes:
      - rules: {length: 196, hash: 72146095d1874565}
    take: {holds: 4, run: backward}

  - text: A last seed that makes two or three in an enemy hole takes them, with any unbroken run of such holes before it.
    when: {capture: twos-and-threes}
    basis: inferred
    because: Herskovits explains the opening by the run of twos and threes that a house can make in the other row.
    quotes:
      - content: {length: 152, hash: f5c693c176256f89}
    take: {in: enemy, holds: 2 3, run: backward}

  - text: A side whose enemy has no move must give it one, if it can.
    basis: summarised
    quotes:
      - rules: {length: 78, hash: 6d12af5f2f418dc3}
    feed: when-empty

  - text: A side with only lone seeds passes, and the game ends if neither side can move.
    basis: inferred
    because: The rules go on until a row is empty, and expect a blocked side to be given a move.
    blocked: passes

  - text: The game ends once a row is empty. Only captures count, and the side with more wins.
    basis: summarised
    quotes:
      - rules: {length: 103, hash: dc25c71ad193ffb3}
    end: {either-side: 0}
    rest: nobody
    win: most

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and a game must end.
    first: south
    quiet: 200
