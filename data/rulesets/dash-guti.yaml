format: 1
id: dash-guti
version: 1
name: Dash Guti
evidence: DLP.Evidence.811
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Gupta 1924: 166."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  chain:
    question: May a piece capture more than once in a turn?
    values:
      no: The written rules do not speak of a second hop in a turn.
      may-stop: The written rules do not forbid it, and kindred games allow it.
  middle:
    question: At which end of the middle line does a side's tenth piece start?
    values:
      right: The written rules of 2023 have the right, and so has the modern summary in the record.
      left: >-
        The Digital Ludeme Project's playable version has the left, against its own written rules. The words quoted from
        Gupta and Humphries name no side, and no figure is held.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {middle: left}

clauses:
  - text: The board is a square with both diagonals and a cross. Its upper and lower triangles each have two crossbars.
    basis: inferred
    because: >-
      Gupta's figure is not held, and his words leave the crossbars to it. This board fits them, and has the 21 points that
      Humphries counts for Kowwa Dunki. The record notes that Murray wrongly leaves out the left and right sides.
    quotes:
      - content: {length: 199, hash: 62e59a29ff3cce74}
      - evidence: DLP.Evidence.849
        content: {length: 16, hash: aae859c7a836fe21}
    board:
      - triangle: {apex: d4, base: a1 d1 g1, crossbars: 2}
      - triangle: {apex: d4, base: a7 d7 g7, crossbars: 2}
      - lines: [a1 a4 a7, g1 g4 g7, a4 d4 g4]

  - text: >-
      Each side has ten pieces. Nine fill its own triangle but for the centre, and one stands at the right-hand end of the
      middle line.
    when: {middle: right}
    basis: summarised
    quotes:
      - rules: {length: 98, hash: a347248030b2680a}
    setup: {light: home-rows-3 g4, dark: home-rows-3 a4}

  - text: >-
      Each side has ten pieces. Nine fill its own triangle but for the centre, and one stands at the left-hand end of the
      middle line.
    when: {middle: left}
    basis: conjectured
    because: >-
      The written rules of 2023 have the right. The Digital Ludeme Project's playable version has the left, and the words
      quoted from Gupta and Humphries do not decide it.
    setup: {light: home-rows-3 a4, dark: home-rows-3 g4}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 55, hash: b3b35d9531a6f237}
    step: any

  - text: Or it hops along a line over an enemy to the empty point beyond, and captures it.
    basis: summarised
    quotes:
      - rules: {length: 47, hash: 83bdfcd4598f6586}
    hop: enemy
    capture: hop

  - text: A piece hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The written rules give capture by hopping, and do not speak of a second hop in a turn.
    chain: no

  - text: A piece may go on hopping in the same turn, and may stop after any hop.
    when: {chain: may-stop}
    basis: conjectured
    because: >-
      The written rules do not forbid it. Gupta finds nothing new in the number of captures, so his other games would settle
      it, but the passage does not say how they go.
    quotes:
      - content: {length: 71, hash: 1eb46eba8d045aa6}
    chain: may-stop

  - text: A side with no pieces left loses.
    basis: summarised
    quotes:
      - rules: {length: 49, hash: 9ff7eb0b6e574a5a}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
