format: 1
id: lamosh
version: 1
name: Lamosh
evidence: DLP.Evidence.1246
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  last-four:
    question: Does a four made by the last seed earn another move?
    values:
      stops: The Digital Ludeme Project's rules mention none.
      again: Pankhurst says elsewhere that it did in central Ethiopia.

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 32, hash: 9db3dc51bc726613}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: South opens by palming a seed from its right end, and moving one seed on from every second hole round the board. The palmed seed then makes four in the enemy's first hole, and south takes them.
    basis: attested
    quotes:
      - content: {length: 51, hash: 44a7e0ca74890b54}
      - content: {length: 59, hash: ad6cc77650b71237}
      - content: {length: 139, hash: 1ab6b975faa01e92}
    side: south
    prepare:
      shift:
        - {from: f2 d2 b2 a1 c1 e1, each: 1, to: next}
        - {from: f1, each: 1, to: f2}
        - {from: f2, to: store}

  - text: After that, a player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 60, hash: 30509f1fa299b746}
    direction: anticlockwise

  - text: A four made in the course of a lap goes at once to the owner of its row.
    basis: summarised
    quotes:
      - rules: {length: 93, hash: 2446bbe79165a374}
    take-passing: {holds: 4, by: owner}

  - text: A four made by the last seed goes to the sower, in either row, and the turn ends.
    when: {last-four: stops}
    basis: summarised
    quotes:
      - rules: {length: 93, hash: 977f765ffb856bdd}
    take: {holds: 4}

  - text: A four made by the last seed goes to the sower, in either row, who then plays again.
    when: {last-four: again}
    basis: inferred
    because: Writing of Rio Kadalis, Pankhurst says that in central Ethiopia such a capture let the player go on.
    quotes:
      - evidence: DLP.Evidence.1395
        content: {length: 53, hash: e4e088fa40443d69}
    take: {holds: 4, then: again}

  - text: Any other last seed that falls on seeds is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 96, hash: 8580c5407efe65cc}
      - rules: {length: 43, hash: 454f2fcfcc82ad61}
    relay: last

  - text: The game ends when the side to move has no seeds, and the other takes what is left.
    basis: summarised
    quotes:
      - rules: {length: 84, hash: 7aa53193043829dd}
    blocked: ends
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: summarised
    quotes:
      - rules: {length: 90, hash: d0da375a7d6d278e}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
