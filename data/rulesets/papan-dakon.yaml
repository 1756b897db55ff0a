format: 1
id: papan-dakon
version: 1
name: Papan Dakon
evidence: DLP.Evidence.730
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Béart 1955.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of seven holes with seven shells apiece, and a store at its left.
    basis: attested
    quotes:
      - content: {length: 36, hash: c0442e15c7d7f626}
      - content: {length: 27, hash: 85fad7906b552fe9}
      - content: {length: 35, hash: 9e00b2fbe88e644d}
    board: [pits: {rows: 2, holes: 7}]
    seeds: 7
    store: left

  - text: A player lifts one of their holes and sows it clockwise, into their own store but not the enemy's.
    basis: attested
    quotes:
      - content: {length: 148, hash: bc87f64252b1e214}
    direction: clockwise
    sow: into-store

  - text: A last shell that falls on shells is lifted with them and sown on. One that falls in an empty hole or the store ends the turn.
    basis: attested
    quotes:
      - content: {length: 172, hash: 1da40893628b7db9}
    relay: last

  - text: Where the last shell falls on shells in their own row, the player may instead store it, with all those of the hole opposite.
    basis: attested
    quotes:
      - content: {length: 136, hash: ccdba3af415cdbff}
      - content: {length: 33, hash: 36029820590c68cb}
    take: {in: own, holds: 2+, from: seed opposite, optional: yes}

  - text: In Béart, the player then sows on with the shells of their own hole. Here the capture ends the turn, as the written rules of 2023 mention nothing further.
    basis: attested
    quotes:
      - content: {length: 38, hash: 9f64b2bf720f89b7}
    played: no

  - text: Both sides sow their first turn at the same time. Here they take turns from the start.
    basis: attested
    quotes:
      - content: {length: 77, hash: 73d9fe31b9db25bf}
    played: no

  - text: A round ends when every shell is in a store.
    basis: reported
    end: {board: 0}

  - text: A side with an empty row passes, and the round goes to the fuller store.
    basis: inferred
    because: A round lasts until the board is bare, and its loser is the side that cannot refill its row.
    blocked: passes
    win: most
    rest: nobody

  - text: In later rounds, holes that a side cannot refill are burnt, and it loses when all are. Only the first round is played here.
    basis: attested
    quotes:
      - content: {length: 44, hash: 0777cb537c5e7bdd}
      - content: {length: 42, hash: 756f6301cc164738}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing stored.
    basis: conjectured
    because: One side must go first where they cannot start together, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
