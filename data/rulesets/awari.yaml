format: 1
id: awari
version: 1
name: Awari
evidence: DLP.Evidence.1185
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Herskovits 1932.

sides:
  south: {}
  north: {}

options:
  empty-row:
    question: What happens when a row is empty?
    values:
      fed: The Digital Ludeme Project's rules make the other side sow into it at once.
      waits: Herskovits has the other side go on moving until it gets there.

readings:
  source:
    name: As Herskovits has it
    options: {empty-row: waits}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 8, hash: 2a76b71deaed18fa}
      - content: {length: 34, hash: e22e133f374a979a}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 168, hash: 203248229b38337b}
    direction: anticlockwise

  - text: A sowing that goes right round passes over the hole it came from.
    basis: attested
    quotes:
      - content: {length: 199, hash: de0d3a5f97b46cc9}
    sow: skip-start

  - text: >-
      A last seed that makes two or three in an enemy hole takes them, with any unbroken run of such holes just sown in that
      row.
    basis: attested
    quotes:
      - content: {length: 260, hash: 6ae7003b81321a12}
    take: {in: enemy, holds: 2 3, run: backward}

  - text: A side whose enemy has no seeds must sow into the enemy's row if it can.
    when: {empty-row: fed}
    basis: summarised
    quotes:
      - rules: {length: 87, hash: 3d5530f1416dc6ae}
    feed: when-empty

  - text: A side with no seeds waits, while the other plays on until it sows into that row.
    when: {empty-row: waits}
    basis: attested
    quotes:
      - content: {length: 114, hash: a19781baf1a60db1}
    blocked: passes

  - text: A side that is still without seeds in its turn passes.
    when: {empty-row: fed}
    basis: inferred
    because: The written rules leave this open, and Herskovits has the other side play on.
    quotes:
      - content: {length: 60, hash: fabe483bcc2447f8}
    blocked: passes

  - text: The game is over once no hole has more than one seed.
    basis: summarised
    quotes:
      - rules: {length: 61, hash: ec69f48035d8ae4b}
    end: {each-hole: 1}

  - text: Only the stores are counted, and the fuller one wins.
    basis: attested
    quotes:
      - content: {length: 78, hash: e9e8a7cd1539c80c}
    rest: nobody
    win: most

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
