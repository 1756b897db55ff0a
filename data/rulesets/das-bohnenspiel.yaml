format: 1
id: das-bohnenspiel
version: 1
name: Das Bohnenspiel
evidence: DLP.Evidence.758
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Jahn 1923.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes with six beans apiece, and a store at its right.
    basis: attested
    quotes:
      - content: {length: 242, hash: 053cb9ddb8fbf7f1}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 6
    store: right

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 143, hash: d3d1a5451c989f11}
    direction: anticlockwise

  - text: A last bean that makes two, four or six, in either row, takes them, with any unbroken run of such holes before it.
    basis: summarised
    quotes:
      - content: {length: 172, hash: cd6371e8070bb3e9}
      - rules: {length: 248, hash: e9287afd3288933d}
    take: {holds: 2 4 6, run: backward}

  - text: The game ends when a side has no move.
    basis: summarised
    quotes:
      - rules: {length: 48, hash: e060fbed0446f8ae}
    blocked: ends

  - text: The other side then takes what is left.
    basis: summarised
    quotes:
      - rules: {length: 47, hash: 1c04123613078713}
    rest: last-mover

  - text: The side with more beans wins.
    basis: summarised
    quotes:
      - rules: {length: 40, hash: 37a861a1a85ba4d4}
    win: most

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
