format: 1
id: gabata-oromo
version: 1
name: Gabata (Oromo)
evidence: DLP.Evidence.1214
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  fours:
    question: Who gets a four that is made in passing?
    values:
      sower: The Digital Ludeme Project's rules give it to whoever is sowing.
      owner: Pankhurst has a player capture the fours that form in his own holes.

readings:
  source:
    name: As Pankhurst has it
    options: {fours: owner}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 37, hash: 8dc20a6232243f5f}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: South opens by tipping every second hole into the next, from its left end round the board. It then sows the last heap of eight.
    basis: attested
    quotes:
      - content: {length: 69, hash: ece4e832909343db}
      - content: {length: 41, hash: 9aafdc8dfb26aa8c}
      - content: {length: 105, hash: 16d521c63fdb4da9}
    side: south
    prepare: {shift: {from: a1 c1 e1 f2 d2 b2, to: next}, lift: a2}

  - text: Sowing goes anticlockwise.
    basis: attested
    quotes:
      - content: {length: 39, hash: 00c9678440cb15dd}
    direction: anticlockwise

  - text: Later turns begin from any hole of the player's own.
    basis: inferred
    because: Pankhurst's passage fixes only the opening, and this is the usual rule in his other games.
    lift: own

  - text: A four made by any seed but the last of a lap goes at once to the sower.
    when: {fours: sower}
    basis: summarised
    quotes:
      - rules: {length: 106, hash: 1320dd988a89890c}
    take-passing: {holds: 4}

  - text: A four made by any seed but the last of a lap goes at once to the owner of its row.
    when: {fours: owner}
    basis: attested
    quotes:
      - content: {length: 73, hash: 891de5583c8ce9aa}
    take-passing: {holds: 4, by: owner}

  - text: A last seed that falls on others is lifted with them, even where it makes four, and sowing goes on.
    basis: attested
    quotes:
      - content: {length: 54, hash: 576d629de09f4ffc}
      - content: {length: 53, hash: 1f2f3694c62542a2}
    relay: last

  - text: A side with no move passes until seeds come back to it.
    basis: summarised
    quotes:
      - rules: {length: 77, hash: 88e378cfa33a19cd}
    blocked: passes

  - text: The game ends when four seeds are left, and nobody counts those.
    basis: inferred
    because: The written rules play until all are taken, but a capture in passing needs a fifth seed.
    end: {board: 4}
    rest: nobody

  - text: The side with more seeds wins.
    basis: summarised
    quotes:
      - rules: {length: 39, hash: 3df8116885efb1d8}
    win: most

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
