format: 1
id: aw-li-on-nam-ot-tjin
version: 1
name: Aw-li On-nam Ot-tjin
evidence: DLP.Evidence.634
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Lumholtz 1920.

sides:
  south: {}
  north: {}

options:
  holes:
    question: How long is a row?
    values:
      10: Lumholtz counts ten holes.
      9: His drawing shows nine. The Digital Ludeme Project's rules give no number.
  stones:
    question: How many stones start in a hole?
    values:
      3: Lumholtz mostly saw three.
      2: He explains the game with two.
      4: He allows four.
      5: He allows five.
  laps:
    question: Does sowing go on from the last hole?
    values:
      one: The Digital Ludeme Project's rules mention no further lap.
      several: Lumholtz sows on until an empty hole is reached.
  lone-stone:
    question: May a lone stone begin a turn?
    values:
      stays: The Digital Ludeme Project's rules forbid it.
      played: Lumholtz lets a player begin anywhere in their row.
  ending:
    question: How is the game won?
    values:
      count: The Digital Ludeme Project's rules count the captures.
      empty-row: In Lumholtz, a side loses when its row is bare.

readings:
  source:
    name: As Lumholtz has it
    options: {laps: several, lone-stone: played, ending: empty-row}
  dlp-playable:
    name: As Ludii plays it
    options: {holes: 9}

clauses:
  - text: Each side has a row of $holes holes, and a store at its right.
    basis: summarised
    quotes:
      - content: {length: 58, hash: af621973ecbdc407}
      - content: {length: 18, hash: 678bab4fff82b6ba}
      - content: {length: 66, hash: 7bc62145005a29d8}
    board: [pits: {rows: 2, holes: $holes}]
    store: right

  - text: Every hole starts with $stones stones.
    basis: attested
    quotes:
      - content: {length: 88, hash: 01ab787956396a64}
    seeds: $stones

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 66, hash: 73fcff4aa4359a88}
      - rules: {length: 29, hash: d6608cd1478dc315}
    direction: anticlockwise

  - text: A lone stone may not begin a turn.
    when: {lone-stone: stays}
    basis: reported
    forbid: {holds: 1}

  - text: A last stone that makes $stones, in either row, takes them as a fish.
    basis: attested
    quotes:
      - content: {length: 241, hash: 1d7abe550764d57f}
    take: {holds: $stones}

  - text: Any other last stone that falls on stones is lifted with them and sown on, until one falls in an empty hole.
    when: {laps: several}
    basis: attested
    quotes:
      - content: {length: 319, hash: 4f0035377572d3f8}
    relay: last

  - text: The game ends when a side has to pass. The other takes what is left, and the side with more stones wins.
    when: {ending: count}
    basis: reported
    blocked: passes
    passes: 1
    rest: last-mover
    win: most

  - text: A side with no stones left to play has lost.
    when: {ending: empty-row}
    basis: attested
    quotes:
      - content: {length: 53, hash: 238f8babdba5bd8d}
    blocked: loses

  - text: Where both rows are down to lone stones, the game is played over. Here it ends as at any other time.
    basis: reported
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
