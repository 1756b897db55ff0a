format: 1
id: mewegae
version: 1
name: Mewegae
evidence: DLP.Evidence.1295
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

options:
  toll:
    question: How many seeds does a last seed win from a hole that the enemy has claimed?
    values:
      1: The Digital Ludeme Project's rules speak of one.
      2: In Pankhurst's account of Qelat, the last seed is taken along with one from the hole.

readings:
  source:
    name: As Pankhurst has it
    options: {toll: 2}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: attested
    quotes:
      - content: {length: 38, hash: 5cf491f02acbc002}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 82, hash: a1d1e72033db0e4f}
    direction: anticlockwise

  - text: A last seed that makes four in an enemy hole claims that hole, and ends the turn. Nobody lifts it again, and its seeds count for the claimant.
    basis: attested
    quotes:
      - content: {length: 86, hash: c36a25a3ddd4546a}
    claim: {in: enemy, holds: 4}

  - text: Any other last seed that falls on seeds in an unclaimed hole is lifted with them, and sowing goes on. An empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 127, hash: e65bd2898d80acc1}
    relay: last

  - text: >-
      A hole that the enemy has claimed yields nothing until one of the sower's own turns has ended in it. After that, a last
      seed there wins one seed from it, and the sower plays again.
    when: {toll: 1}
    basis: summarised
    quotes:
      - rules: {length: 174, hash: cfad79d7237e03ba}
    take: {in: enemy-claim, used: yes, most: 1, then: again}

  - text: >-
      A hole that the enemy has claimed yields nothing until one of the sower's own turns has ended in it. After that, a last
      seed there is taken with one more from it, and the sower plays again.
    when: {toll: 2}
    basis: attested
    quotes:
      - content: {length: 43, hash: 163839672adc0f9f}
      - content: {length: 52, hash: ada1df65a87b52ab}
      - evidence: DLP.Evidence.1168
        content: {length: 113, hash: e59220e839ca5063}
      - evidence: DLP.Evidence.1168
        content: {length: 67, hash: 0b66fbb3e51f3968}
    take: {in: enemy-claim, used: yes, most: 2, then: again}

  - text: A side with no move passes, and the game ends when neither can move.
    basis: summarised
    quotes:
      - rules: {length: 52, hash: c3ae1a6ad77dae15}
      - rules: {length: 92, hash: 1fd67b780650fdf5}
    blocked: passes
    rest: owner

  - text: The side with more seeds wins.
    basis: inferred
    because: One round is played here, and whoever has more seeds is ahead after it.
    win: most

  - text: The first turn often goes to the winner of a race, in which both sow at once. Here it is settled beforehand, as Pankhurst also allows.
    basis: attested
    quotes:
      - content: {length: 53, hash: f4bf9e70c78a2a51}
      - content: {length: 49, hash: f901b39c4601cab9}
    played: no

  - text: A match runs over many rounds, in which spare seeds win holes from the enemy. One round is played here.
    basis: summarised
    quotes:
      - rules: {length: 101, hash: 79828ebc3113d3a8}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The race that picks the first player is not played, and a game must end.
    first: south
    endless: forbidden
    quiet: 200
