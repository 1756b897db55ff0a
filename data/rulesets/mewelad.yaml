format: 1
id: mewelad
version: 1
name: Mewelad
evidence: DLP.Evidence.1297
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 50, hash: a70493dfd9d2bdf5}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 136, hash: 8610f53f3a99759b}
    direction: anticlockwise

  - text: A four made in the course of a lap goes at once to the owner of its row.
    basis: attested
    quotes:
      - content: {length: 95, hash: bc61d0937b0c96ea}
    take-passing: {holds: 4, by: owner}

  - text: A four made by the last seed goes to the sower, in either row, and the turn ends.
    basis: attested
    quotes:
      - content: {length: 185, hash: 63fe6efe665f4435}
    take: {holds: 4}

  - text: Any other last seed that falls on seeds is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 90, hash: bd280ee2781e8186}
    relay: last

  - text: The game ends when the side to move has no seeds, and the other takes what is left.
    basis: attested
    quotes:
      - content: {length: 131, hash: aa31a13e1c8ecf03}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A four that its owner overlooks may grow to five and become a jen, from which last seeds take two at a time. No four is overlooked here.
    basis: attested
    quotes:
      - content: {length: 123, hash: 1298fd14faa7cec4}
    played: no

  - text: Play may open with a race, in which both sow at once, and a match runs over many rounds. Here there is one round and no race.
    basis: summarised
    quotes:
      - rules: {length: 37, hash: 0af7bbf4faed7c44}
      - rules: {length: 28, hash: 9d181cb976a9d9ff}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The race that picks the first player is not played, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
