format: 1
id: kara
version: 1
name: Kara
evidence: DLP.Evidence.698
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Davies 1925.
caveat: Fewer counters are taken here than in Davies, who does not ask that the last hole itself should hold two, four or six.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has three holes with seven counters apiece, and a store.
    basis: attested
    quotes:
      - content: {length: 106, hash: 77e401e314a18276}
    board: [pits: {rows: 2, holes: 3}]
    seeds: 7

  - text: Any number may play. Here there are two.
    basis: attested
    quotes:
      - content: {length: 26, hash: 4e80d879ba0f84d2}
    played: no

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 130, hash: ff9027657e02f1c5}
    direction: anticlockwise

  - text: >-
      A last counter that makes two, four or six in an enemy hole takes them, and every other enemy hole that the sowing has
      left so.
    basis: attested
    quotes:
      - content: {length: 218, hash: 829feb230b7195f8}
    take: {in: enemy, holds: 2 4 6, run: lap}

  - text: >-
      Such holes are also taken after a last counter that makes any other number in the enemy's row, or falls in the
      player's right hole. Here they are not.
    basis: attested
    quotes:
      - content: {length: 218, hash: 829feb230b7195f8}
    played: no

  - text: The side with the fuller store wins.
    basis: attested
    quotes:
      - content: {length: 72, hash: 3b4226b4529f95da}
    win: most
    rest: nobody

  - text: The game ends when a side has no move.
    basis: conjectured
    because: Davies does not say when it ends.
    blocked: ends

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
