format: 1
id: motiq
version: 1
name: Motiq
evidence: DLP.Evidence.743
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Barnes 1975.

sides:
  south: {}
  north: {}

options:
  empty-row:
    question: When does an empty row end the round?
    values:
      at-once: The Digital Ludeme Project's rules end it as soon as either row is bare.
      at-turn: Barnes can also be read as ending it only when a player has nothing to lift.

clauses:
  - text: Each side has a row of seven holes, with four stones apiece.
    basis: attested
    quotes:
      - content: {length: 90, hash: d46f87d1e728c067}
    board: [pits: {rows: 2, holes: 7}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 35, hash: 32ab3574898c0098}
      - content: {length: 75, hash: b3db1c781dcb65d3}
    direction: anticlockwise

  - text: A last stone that makes four, in either row, takes them. The player then lifts the next hole and sows on.
    basis: attested
    quotes:
      - content: {length: 146, hash: 4b68d3c608fe5953}
    take: {holds: 4, then: lift-next}

  - text: Any other last stone that falls on stones is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 93, hash: 194186934eb5567c}
      - content: {length: 52, hash: f00593f8031b26b9}
    relay: last

  - text: The round ends once a row is empty, and the other side takes what is left.
    when: {empty-row: at-once}
    basis: attested
    quotes:
      - content: {length: 60, hash: 74303086e6a99f55}
      - content: {length: 74, hash: 73a19c2b655e7999}
    end: {either-side: 0}
    blocked: ends
    rest: owner

  - text: The round ends when a side has no stones at its turn, and the other side takes what is left.
    when: {empty-row: at-turn}
    basis: inferred
    because: Barnes gives the rest to whoever holds out longer, and a side that has just emptied its row may yet be fed.
    quotes:
      - content: {length: 74, hash: 73a19c2b655e7999}
    blocked: ends
    rest: owner

  - text: The side with more stones wins the round.
    basis: attested
    quotes:
      - content: {length: 54, hash: 09795a65877d4000}
    win: most

  - text: In later rounds a side owns a hole for every four stones that it won, until one has the whole board. Only the first round is played here.
    basis: attested
    quotes:
      - content: {length: 25, hash: b4e1d87c0ca7b37f}
      - content: {length: 114, hash: f1db9146c588d543}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
