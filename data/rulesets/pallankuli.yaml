format: 1
id: pallankuli
version: 1
name: Pallankuli
evidence: DLP.Evidence.672
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Durai 1928.

sides:
  south: {}
  north: {}

options:
  laps:
    question: From which hole does sowing go on?
    values:
      from-last: The Digital Ludeme Project's rules lift the last seed's hole, and capture next to an empty one.
      from-next: Durai lifts the hole after it, and captures beyond that hole when it is empty.
  ending:
    question: When does a round end?
    values:
      empty-row: The Digital Ludeme Project's rules end it when one row is bare.
      bare-board: Durai plays on until both are.

readings:
  source:
    name: As Durai has it
    options: {laps: from-next, ending: bare-board}

clauses:
  - text: Each side has a row of seven holes, with six seeds apiece.
    basis: attested
    quotes:
      - content: {length: 26, hash: d20e602e6ed795ec}
      - content: {length: 44, hash: f235d695bd1fd063}
    board: [pits: {rows: 2, holes: 7}]
    seeds: 6

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 127, hash: 4211dbc02d5a4395}
    direction: anticlockwise

  - text: A four made along the way goes at once to the side that owns the hole.
    basis: attested
    quotes:
      - content: {length: 39, hash: 6687fbb1f2c5457b}
      - content: {length: 24, hash: 24ea5e02b81a37e6}
      - content: {length: 62, hash: a0c0b0ac8cdb357a}
    take-passing: {holds: 4, by: owner}

  - text: So does a four made by the last seed, and the turn then ends.
    when: {laps: from-last}
    basis: inferred
    because: Every four is taken at once, which leaves nothing there to lift.
    take: {holds: 4, by: owner}

  - text: Any other last seed that falls on seeds is lifted with them and sown on.
    when: {laps: from-last}
    basis: summarised
    quotes:
      - rules: {length: 61, hash: 5313da6c2cdab493}
    relay: last

  - text: A last seed in an empty hole ends the turn, and takes the seeds of the next hole.
    when: {laps: from-last}
    basis: summarised
    quotes:
      - rules: {length: 70, hash: 3e44214674b72a48}
    take: {holds: 1, from: next}

  - text: So does a four made by the last seed. Sowing then goes on with the next hole, or ends with no further capture if that is empty.
    when: {laps: from-next}
    basis: conjectured
    because: Durai does not say how a turn goes on when its last seed makes four.
    take: {holds: 4, by: owner, then: lift-next}

  - text: After any other lap, the player lifts the next hole along and sows on.
    when: {laps: from-next}
    basis: attested
    quotes:
      - content: {length: 68, hash: 457acf0efa26ca17}
    relay: next

  - text: Where that hole is empty, the player stops, and takes any seeds in the hole after it.
    when: {laps: from-next}
    basis: inferred
    because: >-
      Durai's word here is "clockwise", which is taken for a slip. Play always goes the other way, and clockwise from the empty
      hole lies the last seed's own, which could not be empty as Durai says that it may.
    quotes:
      - content: {length: 211, hash: ebada8fb5fe9d260}
    take: {next: 0, from: beyond}

  - text: The round ends once a row is empty, and the other side takes what is left.
    when: {ending: empty-row}
    basis: summarised
    quotes:
      - rules: {length: 89, hash: 5cfeb5bd5e099d40}
    end: {either-side: 0}
    blocked: ends
    rest: owner

  - text: A side with an empty row passes, and the round ends when the board is bare. If it is stopped sooner, each side counts its own row.
    when: {ending: bare-board}
    basis: inferred
    because: Durai plays until no seeds are left, so one empty row cannot end the round.
    quotes:
      - content: {length: 48, hash: 428e3a476ddade1f}
    blocked: passes
    end: {board: 0}
    rest: owner

  - text: The side with more seeds wins the round.
    basis: inferred
    because: The loser is the side that cannot refill its row.
    quotes:
      - content: {length: 58, hash: daa7068019885115}
    win: most

  - text: In later rounds, holes that a side cannot refill are left out, until one side cannot fill any. Only the first round is played here.
    basis: summarised
    quotes:
      - rules: {length: 46, hash: da4a033a7abf56c4}
      - rules: {length: 60, hash: 1ec81cd2a473af13}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
