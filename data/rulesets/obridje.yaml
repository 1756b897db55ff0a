format: 1
id: obridje
version: 1
name: Obridje
evidence: DLP.Evidence.687
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes with four seeds apiece, and a store.
    basis: attested
    quotes:
      - content: {length: 63, hash: e4b7100cd31c1296}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 17, hash: 09dcddbcc74ab6b7}
      - content: {length: 38, hash: 31582724d894e50e}
    direction: anticlockwise

  - text: A last seed that makes four, in either row, takes them and ends the turn.
    basis: attested
    quotes:
      - content: {length: 58, hash: 5d8b20c814bc4778}
    take: {holds: 4}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 20, hash: 57335103e4124f39}
      - content: {length: 52, hash: 6d77d095344b0fee}
    relay: last

  - text: A four made along the way goes at once to the side that owns the hole.
    basis: attested
    quotes:
      - content: {length: 101, hash: 366139901fc533fa}
    take-passing: {holds: 4, by: owner}

  - text: The game ends when a side has no move, and the side that has taken more seeds wins.
    basis: attested
    quotes:
      - content: {length: 90, hash: 9b8dd6fc7c3b57fa}
    blocked: ends
    win: most

  - text: Seeds left on the board count for nobody.
    basis: inferred
    because: Murray counts only what was taken, and says that Whyo differs from this game in storing the rest.
    quotes:
      - evidence: DLP.Evidence.686
        content: {length: 124, hash: a0113a26b01edaa1}
    rest: nobody

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
