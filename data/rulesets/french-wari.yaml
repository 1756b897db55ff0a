format: 1
id: french-wari
version: 1
name: French Wari
evidence: DLP.Evidence.706
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Herskovits 1932.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 31, hash: 1ddb5a4191890520}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 81, hash: 7dff5012b369436e}
      - content: {length: 60, hash: d3efc1b8795ff309}
    direction: anticlockwise

  - text: A last seed that falls on seeds is lifted with them and sown on.
    basis: attested
    quotes:
      - content: {length: 86, hash: 3f561bf48c602ad5}
    relay: last

  - text: One that falls in an empty hole, in either row, takes the seeds opposite and ends the turn.
    basis: attested
    quotes:
      - content: {length: 165, hash: 623b22479ef83bb8}
      - content: {length: 124, hash: 327d5729250edad7}
    take: {holds: 1, from: opposite}

  - text: The game ends when a side has no move, and the other takes what is left.
    basis: reported
    blocked: ends
    rest: last-mover

  - text: The side with more than half of the seeds wins.
    basis: attested
    quotes:
      - content: {length: 65, hash: 33ede2964947cad9}
    win: most

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
