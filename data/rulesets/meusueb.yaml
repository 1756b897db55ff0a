format: 1
id: meusueb
version: 1
name: Meusueb
evidence: DLP.Evidence.708
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Snouck Hurgronje 1906.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes with four seeds apiece, and a store.
    basis: attested
    quotes:
      - content: {length: 45, hash: 6402d583eeb581d3}
      - content: {length: 62, hash: 48fdaf88fe15bf26}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts a hole, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 60, hash: dc6a92d3f4459ef2}
      - content: {length: 64, hash: 6fde5e24ba86d659}
    direction: anticlockwise

  - text: The turn must begin in the player's own row.
    basis: reported
    lift: own

  - text: A last seed that makes four takes them. The player sows on with the next hole, or stops if it is empty.
    basis: attested
    quotes:
      - content: {length: 120, hash: adff2c502861846b}
      - content: {length: 72, hash: d9c50960bb8a0f54}
    take: {holds: 4, then: lift-next}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 122, hash: c9c1c77d03d8bb79}
    relay: last

  - text: When too few seeds are left, each side has a closing turn with a single seed, and loses any that crosses to the other row.
    basis: attested
    quotes:
      - content: {length: 152, hash: fb38c2739d73a85b}
      - content: {length: 68, hash: bd1edca0e0cd15b3}
    played: no

  - text: Here the game ends when a side has no seeds at its turn.
    basis: conjectured
    because: Neither the record nor the written rules say how few seeds are too few.
    blocked: ends

  - text: Each side stores what is left in its own row, and the side with more seeds wins.
    basis: reported
    rest: owner
    win: most

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
