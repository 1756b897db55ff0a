format: 1
id: abalalae
version: 1
name: Abalala'e
evidence: DLP.Evidence.652
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  route:
    question: Which way does sowing go round the three rows?
    values:
      by-rows: The Digital Ludeme Project's rules go through each whole row in turn.
      by-sides: Pankhurst goes round the sower's nine holes, and then round the enemy's nine.

readings:
  source:
    name: As Pankhurst has it
    options: {route: by-sides}

clauses:
  - text: The board has three rows of six, with three seeds to a hole. A side owns its near row and the right half of the middle one.
    basis: attested
    quotes:
      - content: {length: 74, hash: 6003dbc3eeaeb59b}
      - content: {length: 53, hash: 0e21a75ad624095e}
    board: [pits: {rows: 3, holes: 6}]
    seeds: 3

  - text: The players open by sowing at the same time, and whoever stops first has the first turn. This race is left out here.
    basis: attested
    quotes:
      - content: {length: 50, hash: 19a51152eed166b7}
      - content: {length: 68, hash: df1c3ef73c08d378}
    played: no

  - text: A player lifts one of their own holes. Sowing runs rightwards along their near row, back along the whole middle row, rightwards along the far row, and then starts over.
    when: {route: by-rows}
    basis: summarised
    quotes:
      - rules: {length: 109, hash: e8d198cbe25acb41}
    direction: anticlockwise
    route: a1..f1 f2..a2 a3..f3

  - text: A player lifts one of their own holes. Sowing runs rightwards along their near row, back along their half of the middle row, and then round the enemy's holes as the enemy sows them.
    when: {route: by-sides}
    basis: attested
    quotes:
      - content: {length: 196, hash: 586725eaff1c58d5}
    direction: anticlockwise

  - text: A last seed that falls on others is lifted with them, and sowing goes on.
    basis: attested
    quotes:
      - content: {length: 113, hash: fab215b18cd7b14b}
    relay: last

  - text: A last seed in an empty hole of the sower's own takes all that the enemy has in that column. If it takes anything, it is then sown on into the next hole.
    basis: attested
    quotes:
      - content: {length: 70, hash: d7aa03cd665e764b}
      - content: {length: 62, hash: 6474b375324819ae}
      - content: {length: 114, hash: 44a9daacb09821af}
    take: {in: own, holds: 1, from: opposite behind, then: lift}

  - text: The game ends when the side to move has no seeds, and the other takes what is left.
    basis: attested
    quotes:
      - content: {length: 150, hash: 29dcd73de9649543}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match goes on by rounds until one player has every seed. One round is played here.
    basis: attested
    quotes:
      - content: {length: 74, hash: 852207962f470fce}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The race that picks the first player is not played, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
