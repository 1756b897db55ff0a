format: 1
id: gabata-ghinda
version: 1
name: Gabata (Ghinda)
evidence: DLP.Evidence.1300
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 29, hash: 0d267cb66994fa6b}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 40, hash: c73679f7e8e3f2c7}
    direction: anticlockwise

  - text: Each side's first turn begins at the left end of its row.
    basis: summarised
    quotes:
      - rules: {length: 51, hash: 7751a87e61ed0f55}
    forbid: {turn: 1, outside: a1, unless: forced}

  - text: A four made in the course of a lap goes at once to the owner of its row.
    basis: attested
    quotes:
      - content: {length: 28, hash: bb1fc8450529712d}
      - evidence: DLP.Evidence.1297
        content: {length: 50, hash: d57593ced310ebf6}
    take-passing: {holds: 4, by: owner}

  - text: A four made by the last seed goes to the sower, in either row, and the turn ends.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.1297
        content: {length: 125, hash: 90e67d70a954c28c}
    take: {holds: 4}

  - text: Any other last seed that falls on seeds is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 126, hash: 6b0328f5e7e8a443}
    relay: last

  - text: The game ends when the side to move has no seeds, and the other takes what is left.
    basis: summarised
    quotes:
      - rules: {length: 119, hash: a9863921061637ec}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A four that its owner overlooks may grow to five and become a jen, from which last seeds take two at a time. No four is overlooked here.
    basis: summarised
    quotes:
      - rules: {length: 112, hash: 8f71010564b58415}
    played: no

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: summarised
    quotes:
      - rules: {length: 101, hash: 79828ebc3113d3a8}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
