format: 1
id: rio-kadalis
version: 1
name: Rio Kadalis
evidence: DLP.Evidence.1395
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  last-four:
    question: Does a four made by the last seed earn another move?
    values:
      stops: Musa Ali Gadid held that the turn passes, and the Digital Ludeme Project's rules give no other move.
      again: The record's excerpt is broken here, and suggests that Pankhurst's players disagreed.

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 29, hash: 0d267cb66994fa6b}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 38, hash: 0e7bec8dd434d62e}
    direction: anticlockwise

  - text: A four made in the course of a lap goes at once to the owner of its row.
    basis: attested
    quotes:
      - content: {length: 82, hash: 631caf5e66260ef5}
    take-passing: {holds: 4, by: owner}

  - text: A four made by the last seed goes to the sower, in either row, and the turn ends.
    when: {last-four: stops}
    basis: attested
    quotes:
      - content: {length: 60, hash: 835e95174919cc57}
      - content: {length: 46, hash: afe9af6dfa20aa4a}
    take: {holds: 4}

  - text: A four made by the last seed goes to the sower, in either row, who then plays again.
    when: {last-four: again}
    basis: inferred
    because: Pankhurst sets one player against the other on this point, so one of them seems to have played on.
    quotes:
      - content: {length: 95, hash: d0aefe2e53ce3569}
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
    basis: attested
    quotes:
      - content: {length: 48, hash: 45f8da633e642335}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record does not say who begins, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
