format: 1
id: whyo
version: 1
name: Whyo
evidence: DLP.Evidence.686
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951.

sides:
  south: {}
  north: {}

options:
  passing-fours:
    question: Are fours taken in the course of a lap?
    values:
      left: The Digital Ludeme Project's rules take only a four made by the last seed.
      owner: Murray refers to Obridje, where each goes to the owner of its row.

readings:
  source:
    name: As Murray has it
    options: {passing-fours: owner}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 66, hash: e8b3dbe047cc1719}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 17, hash: 09dcddbcc74ab6b7}
    direction: anticlockwise

  - text: A last seed that makes four, in either row, takes them and ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 85, hash: 8c247e4df01b82cd}
    take: {holds: 4}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 20, hash: 57335103e4124f39}
      - rules: {length: 53, hash: 9d71571b273afb6c}
    relay: last

  - text: A four made along the way goes at once to the side that owns the hole.
    when: {passing-fours: owner}
    basis: inferred
    because: Murray gives this rule for Obridje, his game 7.5.36, and does not list it among the differences.
    quotes:
      - content: {length: 53, hash: 74ea6c69a56bd69b}
    take-passing: {holds: 4, by: owner}

  - text: The game ends when a side has no move.
    basis: summarised
    quotes:
      - rules: {length: 40, hash: af35649d19ffde9f}
    blocked: ends

  - text: Each side stores what is left in its own row.
    basis: attested
    quotes:
      - content: {length: 70, hash: a381cf66980050f5}
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: Obridje is won so, and Murray lists no difference here.
    quotes:
      - content: {length: 53, hash: 74ea6c69a56bd69b}
    win: most

  - text: In a further game, the winner owns a seventh hole and takes the fours there. Only the first game is played here.
    basis: attested
    quotes:
      - content: {length: 109, hash: 4ea2523b2e149273}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
