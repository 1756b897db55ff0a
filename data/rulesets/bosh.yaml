format: 1
id: bosh
version: 1
name: Bosh
evidence: DLP.Evidence.701
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Marin 1931.

sides:
  south: {}
  north: {}

options:
  round-ends:
    question: When does an empty row end the round?
    values:
      at-once: The Digital Ludeme Project's rules need only that a row be empty.
      in-turn: In the passage that the record quotes, it must be empty when its owner is to play.

readings:
  source:
    name: As the record has it
    options: {round-ends: in-turn}

clauses:
  - text: Each side has a row of five holes, with four stones apiece.
    basis: attested
    quotes:
      - content: {length: 163, hash: 36bf9489fea41be1}
    board: [pits: {rows: 2, holes: 5}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 90, hash: bd6e11982450e291}
    direction: anticlockwise

  - text: Where the hole after the last stone has stones, they are lifted and sown on.
    basis: attested
    quotes:
      - content: {length: 76, hash: 8ca72f97261d8910}
    relay: next

  - text: Where it is empty, the turn ends, and the player takes whatever is in the hole beyond.
    basis: attested
    quotes:
      - content: {length: 97, hash: 1bb5b68f6a3dc3e2}
      - content: {length: 93, hash: 274184bf9316a7b0}
    take: {next: 0, from: beyond}

  - text: The round ends when a side has no stones in its turn, and the other takes what is left.
    when: {round-ends: in-turn}
    basis: attested
    quotes:
      - content: {length: 112, hash: db481b4f973fc4aa}
    blocked: ends
    rest: last-mover

  - text: The round ends as soon as a row is empty, and the other side takes what is left.
    when: {round-ends: at-once}
    basis: summarised
    quotes:
      - rules: {length: 93, hash: ca716674794c912e}
    end: {either-side: 0}
    blocked: ends
    rest: owner

  - text: The round goes to the side with more stones.
    basis: inferred
    because: The side with fewer cannot refill its row, which is how the whole game is lost.
    win: most

  - text: >-
      In later rounds, holes that a side cannot refill with four are closed, and it loses when all are. Only the first round
      is played here.
    basis: attested
    quotes:
      - content: {length: 129, hash: 0b8ee411cde82eb0}
      - content: {length: 135, hash: 8b5fcfbdfdaa9d22}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
