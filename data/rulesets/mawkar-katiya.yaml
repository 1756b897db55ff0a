format: 1
id: mawkar-katiya
version: 1
name: Mawkar Katiya
evidence: DLP.Evidence.741
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Gupta 1923.

sides:
  south: {}
  north: {}

options:
  capture:
    question: Which hole is taken when the next one is empty?
    values:
      opposite: The Digital Ludeme Project's rules take the one across from the empty hole.
      beyond: Das Gupta takes the one next to the empty hole, which most naturally means the one after it.

readings:
  source:
    name: As Das Gupta has it
    options: {capture: beyond}

clauses:
  - text: Each side has a row of seven holes, with five stones apiece.
    basis: attested
    quotes:
      - content: {length: 60, hash: 485d34598537885e}
      - content: {length: 42, hash: 8e21ab1dd8c37763}
    board: [pits: {rows: 2, holes: 7}]
    seeds: 5

  - text: A player lifts one of their own holes, and sows it clockwise.
    basis: attested
    quotes:
      - content: {length: 106, hash: d14254ca88538c01}
      - content: {length: 51, hash: 3806291c76877c45}
    direction: clockwise

  - text: After each lap, the player lifts the next hole along and sows on.
    basis: attested
    quotes:
      - content: {length: 88, hash: 914fb5b4bb96e976}
    relay: next

  - text: Where that hole is empty, the player stops, and takes the stones across the board from it.
    when: {capture: opposite}
    basis: summarised
    quotes:
      - rules: {length: 109, hash: 2155074fe6152f72}
    take: {next: 0, from: opposite-next}

  - text: Where that hole is empty, the player stops, and takes the stones of the hole after it.
    when: {capture: beyond}
    basis: attested
    quotes:
      - content: {length: 84, hash: f9b7ab9296920d94}
      - content: {length: 97, hash: 2f1c9fe80c1f24aa}
    take: {next: 0, from: beyond}

  - text: A round ends when the board is bare, and goes to the side with more stones.
    basis: attested
    quotes:
      - content: {length: 137, hash: 17942f2826051260}
    end: {board: 0}
    win: most

  - text: A side with an empty row passes.
    basis: inferred
    because: Play lasts until every stone is taken, so one empty row cannot end it.
    blocked: passes

  - text: Further rounds are laid out from the winnings, with extra ways to capture, until one side has every stone. Only the first round is played here.
    basis: attested
    quotes:
      - content: {length: 59, hash: 36d030ea8185c351}
      - content: {length: 72, hash: 9b6e37a7360b2b60}
    played: no

  - text: In a game that is stopped, each side also counts the stones in its own row.
    basis: conjectured
    because: Das Gupta has every stone taken, and does not describe a round that stalls.
    rest: owner

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
